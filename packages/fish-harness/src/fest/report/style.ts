export const STYLE = `
body { margin: 0; font: 16px/1.5 system-ui, sans-serif; color: #24343f; background: #fff; }
main { padding: 1rem clamp(1rem, 3vw, 2rem) 3rem; }
h1, h3, p { overflow-wrap: anywhere; }
h2 { margin-top: 2rem; }
h3 { margin: 0 0 .5rem; font-size: 1rem; }
p { max-width: 50rem; }
a { color: #1d5a7e; }
pre {
  margin: .5rem 0; padding: .5rem .75rem; max-height: 24rem; overflow: auto; font-size: .85rem;
  white-space: pre-wrap; overflow-wrap: anywhere; background: #f2f6f8; border-radius: 6px;
}
table { border-collapse: collapse; }
.scroll { overflow-x: auto; }

.list th, .list td {
  padding: .2rem .75rem; text-align: left; vertical-align: top; border-bottom: 1px solid #dde6eb;
}
.list .figure { text-align: right; font-variant-numeric: tabular-nums; }
.list .status { white-space: nowrap; }

.matrix { border-collapse: separate; border-spacing: 0; font-size: 12px; line-height: 16px; }
.matrix th { font-weight: normal; white-space: nowrap; }
.matrix th span, .matrix th a { display: block; overflow: hidden; text-overflow: ellipsis; }
.matrix thead th { padding: 0 0 4px; vertical-align: bottom; }
.matrix thead span { margin: auto; max-height: 9rem; writing-mode: vertical-rl; rotate: 180deg; }
.matrix tbody th { position: sticky; left: 0; padding-right: 6px; background: #fff; }
.matrix tbody th a { max-width: 12rem; text-align: right; }
.matrix td { padding: 0; width: 22px; min-width: 4px; border-bottom: 1px solid #fff; }
.matrix td.first { border-left: 2px solid #fff; }
.matrix td a { display: block; height: 16px; }
.matrix tbody tr:hover th { background: #fff0c2; }
.key span { display: inline-block; width: .9em; height: .9em; margin-right: .35em; }
.key { display: flex; flex-wrap: wrap; gap: 0 1.25rem; padding: 0; list-style: none; }
.matrix td, .passed { background: #d9eee1; }
:is(.matrix td, span).wrong-answer { background: #c62828; }
:is(.matrix td, span).bad-output { background: #f0a020; }
:is(.matrix td, span).crashed { background: #24243a; }
:is(.matrix td, span).timed-out { background: #3f8fe0; }
:is(.matrix td, span).no-program { background: #b9bfc4; }

article {
  display: flex; flex-wrap: wrap; gap: 1rem; align-items: flex-start; max-width: 72rem;
  margin: 1rem 0; padding: 1rem; border: 1px solid #dde6eb; border-radius: 10px;
}
article:target { border-color: #ffb703; box-shadow: 0 0 0 2px #ffb703; }
article > div { flex: 1 1 22rem; min-width: 0; }
figure { flex: 0 1 26rem; margin: 0; font-size: .85rem; }
figure svg { display: block; max-width: 100%; height: auto; }
summary { cursor: pointer; }
`;

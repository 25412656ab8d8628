import { defineConfig } from 'vite';

// The browser itself then refuses any outside request. The development server needs inline styles.
const POLICY = "default-src 'self'; base-uri 'none'; form-action 'none'";

export default defineConfig({
  base: './',
  build: {
    assetsInlineLimit: 0,
    modulePreload: { polyfill: false },
  },
  worker: { format: 'es' },
  preview: { host: '127.0.0.1' },
  plugins: [{
    name: 'content-security-policy',
    apply: 'build',
    transformIndexHtml: () => [{
      tag: 'meta',
      attrs: { 'http-equiv': 'Content-Security-Policy', content: POLICY },
    }],
  }],
});

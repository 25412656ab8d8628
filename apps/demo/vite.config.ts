import { defaultClientConditions, defineConfig } from 'vite';
import { VitePWA } from 'vite-plugin-pwa';

// The browser itself then refuses any outside request. The editor brings inline styles and images.
const POLICY = [
  "default-src 'self'",
  "style-src 'self' 'unsafe-inline'",
  "img-src 'self' data:",
  "base-uri 'none'",
  "form-action 'none'",
].join('; ');

export default defineConfig({
  base: './',
  // The source maps tell scripts/licenses.ts what is bundled. A built library would hide its own part.
  resolve: { conditions: ['@proj/source', ...defaultClientConditions] },
  build: {
    sourcemap: 'hidden',
    assetsInlineLimit: 0,
    modulePreload: { polyfill: false },
  },
  worker: { format: 'es' },
  preview: { host: '127.0.0.1' },
  plugins: [
    {
      name: 'content-security-policy',
      apply: 'build',
      transformIndexHtml: () => [{
        tag: 'meta',
        attrs: { 'http-equiv': 'Content-Security-Policy', content: POLICY },
      }],
    },
    VitePWA({
      // `shell/offline.ts` registers the worker.
      injectRegister: false,
      manifest: {
        name: 'Slide, Fish and Capture',
        short_name: 'Slide & Fish',
        theme_color: '#f5f3ee',
        background_color: '#f5f3ee',
        icons: [192, 512].map((size) => ({
          src: `icon-${size}.png`,
          sizes: `${size}x${size}`,
          type: 'image/png',
        })),
      },
      workbox: {
        sourcemap: true,
        globPatterns: ['**/*.{html,css,js,svg}'],
        // The first visit works offline too, without a reload.
        clientsClaim: true,
        // Other pages in the same folder are not ours to answer for.
        navigateFallback: null,
        // Sites add their own parameters to links that are shared through them.
        ignoreURLParametersMatching: [/./],
      },
    }),
  ],
});

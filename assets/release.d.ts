// What scripts/lib/finish-release.js tells sw.js: each file's address from the site's root, and its hash.
declare const RELEASE: { id: string; files: [name: string, integrity: string][] };

// TypeScript's own library lacks static routing.
interface InstallEvent extends ExtendableEvent {
  addRoutes?(rule: { condition: { urlPattern: object; requestMethod: string }; source: { cacheName: string } }): Promise<void>;
}

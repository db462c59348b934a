declare global {
  interface ImportMetaEnv {
    /** The path of the worker's script, from the app's first page. */
    readonly WORKER: string;
    /** That of GraphiQL's page. */
    readonly EXPLORER: string;
  }
}

/** The site is the build that has no server. Its squads live on this device, and its addresses follow a `#`. */
export const isSite = import.meta.env.MODE === 'site';

/** The address of one of the app's files, under whatever path the app is served. */
export const urlOf = (file: string): string => new URL(import.meta.env.BASE_URL + file, location.href).href;

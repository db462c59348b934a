interface ImportMetaEnv {
  /** That of package.json. */
  readonly VERSION: string;
}

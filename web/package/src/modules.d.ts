// What the build makes of the engine: see ../vite.config.ts.

declare module 'engine:loader' {
  export default function load(settings: {
    wasmBinary: Uint8Array;
    crypto: unknown;
  }): Promise<{ call(name: string, request: object): unknown }>;
}

declare module 'engine:packed' {
  /** The WebAssembly module, packed by gzip, in base 85. */
  const packed: string;
  export default packed;
}

declare module 'engine:worker' {
  /** worker.ts as one script. */
  const script: string;
  export default script;
}

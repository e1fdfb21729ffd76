// What Emscripten builds from web/engine; vite.config.ts says where it is.

declare module 'engine:loader' {
  export default function load(settings: {
    wasmBinary: Uint8Array;
  }): Promise<{ call(name: string, request: object): unknown }>;
}

declare module 'engine:packed' {
  /** The module, packed by gzip, in base 85. */
  const packed: string;
  export default packed;
}

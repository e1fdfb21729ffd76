import { useState } from 'preact/hooks';

/** State that begins anew with each `subject`: what was asked to be shown of one game must not give the next away. */
export function useStateFor<Value>(subject: unknown, first: Value): [Value, (value: Value) => void] {
  const [state, setState] = useState({ subject, value: first });
  if (state.subject !== subject) setState({ subject, value: first });
  return [state.subject === subject ? state.value : first, (value) => setState({ subject, value })];
}

// The user's choices, which outlive the visit. Where a browser refuses that, they hold for this one.

const refused = new Map<string, string>();

export function readStored(name: string): string | null {
  try {
    return refused.get(name) ?? localStorage.getItem(`faceup.${name}`);
  } catch {
    return null;
  }
}

export function writeStored(name: string, value: string): void {
  try {
    localStorage.setItem(`faceup.${name}`, value);
    refused.delete(name);
  } catch {
    refused.set(name, value);
  }
}

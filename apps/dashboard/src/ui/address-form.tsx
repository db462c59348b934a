import { type ReactNode, useState } from 'react';
import { Button } from './button';
import { Form, TextField } from './fields';
import { Note } from './marks';

interface AddressFormProps {
  label: string;
  submit: string;
  /** Shown once `onOpen` has returned false. */
  invalid: string;
  initial?: string;
  onOpen: (typed: string) => boolean;
}

/** Asks for an address to go to. */
export function AddressForm({ label, submit, invalid, initial = '', onOpen }: AddressFormProps): ReactNode {
  const [typed, setTyped] = useState(initial);
  const [refused, setRefused] = useState(false);

  return (
    <Form onSubmit={() => setRefused(!onOpen(typed))}>
      <TextField label={label} value={typed} onChange={setTyped} inputMode="url" autoCapitalize="none" required />
      {refused && <Note tone="bad">{invalid}</Note>}
      <Button type="submit">{submit}</Button>
    </Form>
  );
}

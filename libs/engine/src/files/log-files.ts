import { Failure } from '@debrief/journal';
import { say, type LogFile } from '@debrief/play-logs';

/** The body of a request, which is one file or a form of several. */
export interface Upload {
  readonly bytes: Uint8Array;
  readonly contentType: string | undefined;
}

export async function logFilesIn({ bytes, contentType = '' }: Upload): Promise<LogFile[]> {
  if (!/^multipart\/form-data/i.test(contentType)) return [{ name: '', bytes }];
  // oxlint-disable-next-line typescript/no-deprecated -- Only because it holds the whole body, which is here already.
  const form = await new Response(bytes.slice(), { headers: { 'content-type': contentType } }).formData().catch(() => {
    throw new Failure('BAD_USER_INPUT', say('log.bad-form'));
  });
  const files = [...form.values()].filter((part) => typeof part !== 'string');
  if (!files.length) throw new Failure('BAD_USER_INPUT', say('log.empty'));
  return Promise.all(files.map(async (file) => ({ name: file.name, bytes: new Uint8Array(await file.arrayBuffer()) })));
}

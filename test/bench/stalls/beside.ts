/** Sends a costly request while a bystander plays. Its body is made before, and its answer is read after. */
export async function beside(table, url, token, { name, path, body, refusal }) {
  const bytes = body && Buffer.from(body());
  const type = path === '/graphql' ? 'application/json' : 'application/octet-stream';
  const headers = { authorization: `Bearer ${token}`, ...(bytes && { 'content-type': type }) };
  const { result, ...longest } = await table.during(async () => {
    const response = await fetch(url + path, { method: bytes ? 'POST' : 'GET', headers, body: bytes });
    const chunks = [];
    for await (const chunk of response.body) chunks.push(chunk);
    return chunks;
  });
  const answer = Buffer.concat(result);
  const start = answer.toString('utf8', 0, 2000);
  if (refusal ? !refusal.test(start) : start.startsWith('{"errors"')) throw new Error(`${name} gave ${start}`);
  return { name, ...longest, answer };
}

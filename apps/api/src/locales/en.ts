export const en = {
  'api.fault': 'Debrief ran into a fault of its own. The server’s log has the details.',
  'api.store-unavailable': 'Debrief cannot reach its records just now. Try again in a moment.',
  'api.too-large': 'That is too much to send at once.',
  'api.too-fast': 'Too many requests. Try again in {seconds, plural, one {# second} other {# seconds}}.',
  'api.no-such-page': 'There is nothing at this address.',
  'api.unreadable': 'The request cannot be read. Send a GraphQL request as JSON.',
  'input.name': 'A name takes 1 to {most} characters, on one line.',
  'input.range': '“{field}” must be from {least} to {most}.',
  'input.list': '“{field}” takes at most {most} items.',
  'input.lists': 'Each item of “{field}” must be a list.',
  'input.id': '“{field}” takes an id of 1 to {most} characters.',
  'input.cursor': '“after” takes a cursor from an earlier page.',
};

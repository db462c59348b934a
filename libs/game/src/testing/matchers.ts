expect.extend({
  /** Takes a rule id, or the code of a refusal that breaks no rule. */
  toBeRefused(outcome, ruleOrCode) {
    const got = outcome.refusal ? (outcome.refusal.rule ?? outcome.refusal.code) : 'accepted';
    return {
      pass: got === ruleOrCode,
      message: () => `Expected ${ruleOrCode}, got ${got}: ${JSON.stringify(outcome.refusal)}`,
    };
  },
  toBeAccepted(outcome) {
    return { pass: !outcome.refusal, message: () => `Expected no refusal, got ${JSON.stringify(outcome.refusal)}` };
  },
});

import ts from 'typescript';

const WIDTH = 110;
const FEW = 4;

/** Prints types as the JSON that they stand for. A type that has a name in our source is printed once, by `named`. */
export function typePrinter(program: ts.Program) {
  const checker = program.getTypeChecker();
  // The compiler forgets the name of a type such as `(typeof commandos)[number]`.
  const longUnions = new Map(
    program
      .getSourceFiles()
      .filter((file) => !file.isDeclarationFile)
      .flatMap(({ statements }) => statements.filter(ts.isTypeAliasDeclaration))
      .map((node) => [checker.getTypeAtLocation(node), node.name.text] as const)
      .filter(([type]) => type.isUnion() && type.types.length > FEW),
  );
  const names = new Map<string, ts.Type>();
  const docOf = (symbol?: ts.Symbol) =>
    ts.displayPartsToString(symbol?.getDocumentationComment(checker)).replace(/\s+/g, ' ');
  const comment = (text: string) => (text ? `/** ${text} */\n` : '');
  const indented = (text: string) => text.replace(/^/gm, '  ');

  function nameOf(type: ts.Type) {
    if (type.aliasTypeArguments || (type as ts.TypeReference).typeArguments?.length) return undefined;
    const name =
      type.aliasSymbol?.name ?? longUnions.get(type) ?? (type.isClassOrInterface() ? type.symbol.name : undefined);
    return name && (names.get(name) ?? type) === type ? name : undefined;
  }

  function reference(type: ts.Type): string {
    const name = nameOf(type);
    if (name) names.set(name, type);
    return name ?? definition(type);
  }

  function definition(type: ts.Type): string {
    if (type.isUnion()) return union(type);
    if (checker.isTupleType(type))
      return `[${checker
        .getTypeArguments(type as ts.TypeReference)
        .map(reference)
        .join(', ')}]`;
    if (checker.isArrayType(type)) {
      const item = reference(checker.getTypeArguments(type as ts.TypeReference)[0]);
      return /^\w+$/.test(item) ? `${item}[]` : `Array<${item}>`;
    }
    if (type.flags & (ts.TypeFlags.Object | ts.TypeFlags.Intersection)) return record(type) ?? fields(type);
    return checker.typeToString(type).replaceAll('"', "'");
  }

  /** The compiler flattens `Commando | null`, but keeps how it was written as its `origin`. */
  function union(type: ts.UnionType & { origin?: ts.Type }) {
    const written = type.origin?.isUnion() ? type.origin : type;
    const members = written.types.filter(({ flags }) => !(flags & ts.TypeFlags.Undefined)).map(reference);
    const isBoolean = members.includes('true') && members.includes('false');
    const parts = [...new Set(members.map((part) => (isBoolean && /^(true|false)$/.test(part) ? 'boolean' : part)))];
    // The compiler's order depends on which file it read first.
    parts.sort((a, b) => Number(a === 'null') - Number(b === 'null') || a.localeCompare(b, 'en'));
    const line = parts.join(' | ');
    return line.length < WIDTH || parts.length === 1 ? line : `\n${indented(parts.map((it) => `| ${it}`).join('\n'))}`;
  }

  /** For many keys with one type of value. */
  function record(type: ts.Type & { constraintType?: ts.Type }) {
    const keys = type.getProperties();
    const values = new Set(keys.map((key) => checker.getTypeOfSymbol(key)));
    if (!type.constraintType || keys.length <= FEW || values.size > 1) return undefined;
    const whole = `Record<${reference(type.constraintType)}, ${reference([...values][0])}>`;
    return keys[0].flags & ts.SymbolFlags.Optional ? `Partial<${whole}>` : whole;
  }

  function fields(type: ts.Type, except?: string) {
    const own = type
      .getProperties()
      .filter(({ name }) => name !== except)
      .map((field) => {
        const name = /^\w+$/.test(field.name) ? field.name : `'${field.name}'`;
        const mark = field.flags & ts.SymbolFlags.Optional ? '?' : '';
        return `${comment(docOf(field))}${name}${mark}: ${reference(checker.getTypeOfSymbol(field))}`;
      });
    const keyed = checker.getIndexInfosOfType(type).map((index) => `[key: string]: ${reference(index.type)}`);
    const all = [...own, ...keyed];
    const line = all.length ? `{ ${all.join('; ')} }` : '{}';
    return line.length < WIDTH && !line.includes('\n')
      ? line
      : `{\n${indented(all.map((it) => `${it};`).join('\n'))}\n}`;
  }

  return {
    docOf,
    fields,
    /** Every named type that has been used, and those that they use. */
    named() {
      const printed: [string, string][] = [];
      for (const [name, type] of names)
        printed.push([name, `${comment(docOf(type.aliasSymbol ?? type.symbol))}type ${name} = ${definition(type)};`]);
      return printed.sort(([a], [b]) => a.localeCompare(b, 'en')).map(([, text]) => text);
    },
  };
}

/** One number of the rules: its value today, and the range that a replay may give it. */
export interface RuleNumber {
  readonly usual: number | undefined;
  readonly least: number;
  readonly most: number;
  readonly isOptional?: true;
}

/** The one place that gives some rules their type, their values and their check. */
export type RuleTable = Readonly<Record<string, RuleNumber>>;

type Optional = { readonly isOptional: true };

export type NumbersIn<Table> = {
  readonly [Name in keyof Table as Table[Name] extends Optional ? never : Name]: number;
} & { readonly [Name in keyof Table as Table[Name] extends Optional ? Name : never]?: number };

export function ranging(least: number, most: number): (usual?: number) => RuleNumber {
  return (usual) => ({ usual, least, most });
}

export function optional(number: RuleNumber): RuleNumber & Optional {
  return { ...number, isOptional: true };
}

export function usualNumbers<Table extends RuleTable>(table: Table): NumbersIn<Table> {
  const entries = Object.entries(table).flatMap(([name, { usual }]) =>
    usual === undefined ? [] : [[name, usual]],
  );
  return Object.fromEntries(entries);
}

export function fitsTable<Table extends RuleTable>(
  table: Table,
  numbers: unknown,
): numbers is NumbersIn<Table> {
  const given = new Map(Object.entries(numbers ?? {}));
  return Object.entries(table).every(([name, { least, most, isOptional }]) => {
    const value = given.get(name);
    return value === undefined ? isOptional : Number.isInteger(value) && value >= least && value <= most;
  });
}

import { Command, Option } from 'commander';
import type { ExtractFlags } from './commands/extract';
import { ROLES } from './http/access/roles';
import { inputFiles } from './input-files';
import { loadSettings } from './settings';
import { shipped } from './shipped';
import { Workers } from './workers';

// Each command's code is loaded when it runs, which keeps the start of all the others short.

/** A command that works on a data folder or a deployment. */
function command(parent: Command, usage: string, description: string): Command {
  return parent
    .command(usage)
    .description(description)
    .option('--data <dir>', 'the data folder (default: .artifusion)')
    .option('--domain <name|file>', 'a domain by name, or its YAML file (default: energy)')
    .option('--config <file>', 'the settings file (default: artifusion.yaml)')
    .option('--log-level <level>', 'trace, debug, info, warn, error or silent');
}

const JSON_LINES = ['--json', 'print JSON, a line each'] as const;

async function startExtract(paths: string[], flags: ExtractFlags): Promise<void> {
  const files = inputFiles(paths);
  const settings = loadSettings(flags);
  // The threads load their engines while the rest of the command loads here.
  const workers = new Workers(settings);
  if (!settings.kafkaBrokers) workers.quick.warmUp(files.length);
  await (await import('./commands/extract')).extract(files, flags, workers);
}

function addDocumentCommands(program: Command): void {
  command(program, 'extract <path...>', 'read files or folders of PDFs and scans, and print their data')
    .option(...JSON_LINES)
    .addOption(new Option('--csv', 'print CSV, a row each').conflicts('json'))
    .option('--workers <n>', 'threads that read documents (default: one per core, up to 8)')
    .action(startExtract);
  command(program, 'inspect <path...>', 'show an intermediate artifact of documents, from the best chain')
    .addOption(
      new Option('--artifact <type>')
        .choices(['TextDocument', 'ImgDocument', 'Paragraph', 'Table'])
        .makeOptionMandatory(),
    )
    .option(...JSON_LINES)
    .action(async (paths, flags) => (await import('./commands/inspect')).inspect(paths, flags));
  command(
    program,
    'erase <id|file...>',
    'delete documents with their results, reviews and gold labels, for good',
  ).action(async (documents, flags) => (await import('./commands/erase')).erase(documents, flags));
  program
    .command('generate <dir>')
    .description('write invented energy price sheets to <dir>/docs, and their labels to <dir>/labels.jsonl')
    .option('--count <n>', 'how many (default: 100)')
    .option('--seed <n>', 'the same seed gives the same files (default: 1)')
    .option('--scans <share>', 'the share that are scans, from 0 to 1 (default: 0.04)')
    .action(async (dir, flags) => (await import('./commands/generate')).generate(dir, flags));
}

function addGoldCommands(program: Command): void {
  const gold = program
    .command('gold')
    .description('manage the labelled documents that pipelines learn from and are measured on');
  command(gold, 'add <labels>', 'import gold from JSON Lines or CSV, and wait for the new routing table').action(
    async (labels, flags) => (await import('./commands/gold')).addGold(labels, flags),
  );
  command(gold, 'list', 'list the gold documents')
    .option('--all', 'also the removed and retired ones')
    .option(...JSON_LINES)
    .action(async (flags) => (await import('./commands/gold')).listGold(flags));
  command(gold, 'suspects', 'rank the labels that are probably wrong, or are not in their document at all')
    .option(...JSON_LINES)
    .action(async (flags) => (await import('./commands/gold-suspects')).suspects(flags));
  command(gold, 'remove <document...>', 'remove gold documents, by file or id').action(async (names, flags) =>
    (await import('./commands/gold')).removeGold(names, flags),
  );
}

function addApprovalCommands(program: Command): void {
  command(program, 'evaluate', 'show the quality on gold, and the certificate or what is missing for one')
    .option('--all', 'list every pipeline and group')
    .option('--json', 'print JSON')
    .action(async (flags) => (await import('./commands/evaluate')).evaluate(flags));
  command(program, 'recall', 'after audits have revoked a certificate, send the approvals in doubt to review')
    .option('--since <date>', 'those approved from then on (default: from shortly before the first failed audit)')
    .option('--dry-run', 'only count them')
    .action(async (flags) => (await import('./commands/recall')).recall(flags));
}

function addComponentCommands(program: Command): void {
  command(program, 'pipelines', 'list every pipeline that the components combine into')
    .option(...JSON_LINES)
    .action(async (flags) => (await import('./commands/pipelines')).pipelines(flags));
  const component = program
    .command('component')
    .description('manage converters, decomposers, extractors and detectors');
  command(component, 'add <module|url>', 'try a component on an example, register it and measure it on gold').action(
    async (source, flags) => (await import('./commands/component')).addComponent(source, flags),
  );
  command(component, 'list', 'list the registered components')
    .option(...JSON_LINES)
    .action(async (flags) => (await import('./commands/component')).listComponents(flags));
  command(component, 'remove <name>', 'take a component out of all routes').action(async (name, flags) =>
    (await import('./commands/component')).removeComponent(name, flags),
  );
}

function addServiceCommands(program: Command): void {
  command(program, 'serve', 'run the service, with the review page and the HTTP API, until it is stopped')
    .option('--only <consumers>', 'run only these, separated by commas; "artifusion topology" lists them')
    .option('--host <address>', 'where to listen (default: 127.0.0.1)')
    .option('--port <n>', 'the port (default: 8080)')
    .option('--watch <dir>', 'also take the files that appear in this folder')
    .option('--workers <n>', 'threads that read documents (default: one per core, up to 8)')
    .action(async (flags) => (await import('./commands/serve')).serve(flags));
  command(program, 'topology', 'show the topics and the consumers')
    .option('--json', 'print JSON')
    .addOption(new Option('--admin', "print the commands that prepare a company's Kafka cluster").conflicts('json'))
    .addOption(new Option('--apply', 'create the missing topics and register the schemas').conflicts(['json', 'admin']))
    .action(async (flags) => (await import('./commands/topology')).topology(flags));
  const letters = program.command('dead-letters').description('handle the messages that a consumer gave up on');
  command(letters, 'list', 'list them with their causes, oldest first')
    .option(...JSON_LINES)
    .action(async (flags) => (await import('./commands/dead-letters')).list(flags));
  for (const [action, description] of [
    ['replay', 'give them to their consumers again'],
    ['discard', 'delete them for good'],
  ] as const) {
    command(letters, `${action} [id...]`, description)
      .option('--all', 'all of them')
      .action(async (ids, flags) => (await import('./commands/dead-letters')).settle(action, ids, flags));
  }
}

function addWorkbenchCommands(program: Command): void {
  command(program, 'export', 'write the latest result of each document')
    .addOption(
      new Option('--format <format>', '(default: as --out ends, else jsonl)').choices(['jsonl', 'csv', 'xlsx']),
    )
    .option('--out <file>', 'write here, not to standard output; CSV gets a file beside it for each rows field')
    .option('--table <name>', 'for CSV, only this table: "documents" or a rows field')
    .option('--status <statuses>', 'such as approved,reviewed (default: all)')
    .option('--from <date>', 'only those decided on or after this day, such as 2025-01-31 (UTC)')
    .option('--to <date>', 'only those decided on or before this day')
    .action(async (flags) => (await import('./commands/export')).exportCommand(flags));
  const token = program.command('token').description('manage access to the review page and the HTTP API');
  command(token, 'create <name>', 'make a token for a person or a system, and print it once')
    .addOption(new Option('--role <role>', 'what it may do').choices(ROLES).default('reviewer'))
    .option('--url <url>', "the service's address, for the sign-in link (default: from the settings)")
    .action(async (name, flags) => (await import('./commands/token')).create(name, flags));
  command(token, 'list', 'list the tokens')
    .option(...JSON_LINES)
    .action(async (flags) => (await import('./commands/token')).list(flags));
  command(token, 'revoke <name>', 'end a token, and the browser sessions that were opened with it').action(
    async (name, flags) => (await import('./commands/token')).revoke(name, flags),
  );
}

const EXAMPLES = `
Examples:
  artifusion extract sheets/                                read German energy price sheets
  artifusion gold add labels.csv --domain invoices.yaml     teach it a new kind of document
  artifusion evaluate --domain invoices                     see its quality and certificate
  artifusion serve                                          start the service and the review page

Exit codes: 0 done (also with documents for review), 1 a document was rejected or the run failed, 2 wrong usage.`;

export function createProgram(): Command {
  const program = new Command('artifusion')
    .description('Extracts data from PDFs and scans, approves what is provably reliable and sends the rest to review.')
    .version(shipped().version)
    .showHelpAfterError('Add --help to see the usage.')
    .addHelpText('after', EXAMPLES)
    .exitOverride();
  addDocumentCommands(program);
  addGoldCommands(program);
  addApprovalCommands(program);
  addComponentCommands(program);
  addServiceCommands(program);
  addWorkbenchCommands(program);
  return program;
}

// Drives the muster-cli named by MUSTER_CLI with the protocol's own client, on the sample library and one design that
// cannot be scored. The client holds each answer to its tool's outputSchema.
import assert from "node:assert/strict";
import { cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import test from "node:test";
import { fileURLToPath } from "node:url";

import { Client } from "@modelcontextprotocol/sdk/client/index.js";
import { StdioClientTransport } from "@modelcontextprotocol/sdk/client/stdio.js";
import { AjvJsonSchemaValidator } from "@modelcontextprotocol/sdk/validation/ajv";

const samples = fileURLToPath(new URL("../../../data/sample", import.meta.url));
const force = join(samples, "sample-force.mul");
const result = join(samples, "sample-result.mul");
const oddities = `<unit>
  <entity chassis="Dodo" model="DD-1"><pilot gunnery="4" piloting="5"/></entity>
  <entity chassis="Oddity" model="DNL-1A"><pilot gunnery="4" piloting="5"/></entity>
  <entity chassis="Dunlin" model="DNL-1A"><pilot name="A" gunnery="9" piloting="5"/></entity>
  <entity/>
</unit>`;
const isUnscored = (thing) => thing.bv === null && thing.unscored.length > 0;

// For each tool: arguments, and what must be true of its answer.
const calls = {
  search_units: [
    [{ type: ["mek"], limit: 2 }, (answer) => answer.designs.length === 2 && answer.next_offset === 2],
    [{ limit: 100, sort: "heat" }, (answer) => answer.designs.some((design) => design.figures.heat === null)],
    [{ text: "oddity" }, (answer) => isUnscored(answer.designs[0]) && answer.designs[0].alpha_strike === null],
    [{ text: "dodo" }, (answer) => answer.matches === 0],
  ],
  get_unit: [
    [{ name: "Dunlin DNL-1A", working: true }, (answer) => answer.bv > 0 && answer.working.length > 0],
    [{ name: "Levy Platoon (Rifle)" }, (answer) => answer.heat === null],
    [{ name: "Oddity DNL-1A" }, isUnscored],
  ],
  list_facets: [
    [{ fields: ["type"] }, (answer) => answer.install.stale === false && answer.facets.type.length > 1],
    [{ type: ["vehicle"], limit: 1 }, (answer) => answer.facets.heat === null && answer.words_left_out.role > 0],
  ],
  random_unit: [
    [{ seed: 4, count: 3 }, (answer) => answer.seed === 4 && answer.designs.length === 3],
    [{ text: "oddity" }, (answer) => isUnscored(answer.designs[0])],
  ],
  force_value: [
    [{ units: [{ name: "Dunlin DNL-1A", gunnery: 2 }] }, (answer) => answer.total > answer.units[0].bv_fresh],
    [{ path: force, limit: 11 }, (answer) => answer.next_offset === 11],
    [{ path: result }, (answer) => answer.survivors_total > 0],
    [{ mul: oddities }, (answer) => isUnscored(answer.units[0]) && isUnscored(answer.units[1])],
  ],
  check_force: [
    [{ mul: readFileSync(force, "utf8") }, (answer) => answer.passes],
    [{ mul: oddities, fix: true, limit: 1 }, (answer) => !answer.passes && answer.mul.includes("Dodo")],
    [{ mul: "<unit><entity" }, (answer) => answer.total === null],
    [{ path: force, event: "[Event]\nmax-bv=100" }, (answer) => answer.findings[0].unit === null],
  ],
  repair_list: [
    [{ path: result }, (answer) => answer.totals.repairs > 0],
    [{ path: result, best: 5000, limit: 1 }, (answer) => answer.best.repairs_left_out > 0],
    [{ mul: oddities, best: 100 }, (answer) => answer.units[0].bv_base === null && answer.units[0].cost === null],
  ],
  list_formations: [[{}, (answer) => answer.formations.some((formation) => formation.key === "assault")]],
  validate_formation: [
    [{ path: force, formation: "assault", limit: 1 }, (answer) => answer.lances[0].formations.length === 1],
    [{ mul: oddities }, (answer) => answer.lances[0].name === null],
  ],
  generate_force: [
    [{ min_bv: 4000, max_bv: 6000, seed: 1 }, (answer) => answer.total >= 4000 && answer.mul.includes("<entity")],
    [{ mul: oddities, min_units: 6, max_units: 6, seed: 1 }, (answer) => answer.units[0].bv === null],
  ],
};

function makeInstall(folder) {
  cpSync(samples, folder, { recursive: true });
  const designs = join(folder, "data/mekfiles");
  const dunlin = readFileSync(join(designs, "Dunlin DNL-1A.mtf"), "utf8");
  writeFileSync(join(designs, "Oddity.mtf"), dunlin.replaceAll("Dunlin", "Oddity").replace("-Empty-", "Unheard-of Gun"));
  return folder;
}

// Clients are told to expect new members, but the schemas are to name all that there are today.
function closed(schema) {
  return JSON.parse(JSON.stringify(schema), (key, value) =>
    value?.properties ? { ...value, additionalProperties: false } : value,
  );
}

test("the official client", async (suite) => {
  const home = mkdtempSync(join(tmpdir(), "muster-mcp-"));
  const client = new Client({ name: "test", version: "1" });
  const faults = [];
  client.onerror = (fault) => faults.push(fault);
  suite.after(async () => {
    await client.close();
    rmSync(home, { recursive: true });
  });
  const args = ["mcp", "--library", makeInstall(join(home, "install"))];
  await client.connect(new StdioClientTransport({ command: process.env.MUSTER_CLI, args, env: { HOME: home } }));
  const { tools } = await client.listTools();

  await suite.test("finds the server and its tools", async () => {
    assert.equal(client.getServerVersion().name, "muster");
    assert.deepEqual(await client.ping(), {});
    assert.deepEqual(tools.map((tool) => tool.name), Object.keys(calls));
  });

  for (const tool of tools) {
    await suite.test(`calls ${tool.name}`, async () => {
      assert.deepEqual(tool.annotations, { readOnlyHint: true, openWorldHint: false });
      const checkArguments = new AjvJsonSchemaValidator().getValidator(tool.inputSchema);
      const checkAnswer = new AjvJsonSchemaValidator().getValidator(closed(tool.outputSchema));
      assert.ok(!checkAnswer({}).valid);

      for (const [given, holds] of calls[tool.name]) {
        assert.ok(checkArguments(given).valid);
        assert.ok(!checkArguments({ ...given, nonsense: 1 }).valid);
        const { isError, content, structuredContent } = await client.callTool({ name: tool.name, arguments: given });
        assert.equal(isError, false, content[0].text);
        assert.deepEqual(JSON.parse(content[0].text), structuredContent);
        assert.equal(checkAnswer(structuredContent).errorMessage, undefined);
        assert.ok(holds(structuredContent), content[0].text);
      }
    });
  }

  await suite.test("tells a tool's failure from the protocol's", async () => {
    const failure = await client.callTool({ name: "get_unit", arguments: { name: "Dunlim DNL-1A" } });
    assert.equal(failure.isError, true);
    assert.match(failure.content[0].text, /Dunlin DNL-1A/);
    await assert.rejects(client.callTool({ name: "nonsense" }), { code: -32602 });
    assert.deepEqual(faults, []);
  });
});

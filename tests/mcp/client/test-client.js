// Drives the muster-cli named by MUSTER_CLI with the protocol's own client, on the sample library.
import assert from "node:assert/strict";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import test from "node:test";
import { fileURLToPath } from "node:url";

import { Client } from "@modelcontextprotocol/sdk/client/index.js";
import { StdioClientTransport } from "@modelcontextprotocol/sdk/client/stdio.js";
import { AjvJsonSchemaValidator } from "@modelcontextprotocol/sdk/validation/ajv";

const samples = fileURLToPath(new URL("../../../data/sample", import.meta.url));
const force = join(samples, "sample-force.mul");

// For each tool: arguments, and what must be true of its answer.
const calls = {
  search_units: [{ type: ["mek"], limit: 2 }, (answer) => answer.designs.length === 2 && answer.next_offset === 2],
  get_unit: [{ name: "Dunlin DNL-1A" }, (answer) => answer.bv > 0],
  list_facets: [{ fields: ["type"] }, (answer) => answer.install.stale === false && answer.facets.type.length > 1],
  random_unit: [{ seed: 4, count: 3 }, (answer) => answer.seed === 4 && answer.designs.length === 3],
  force_value: [{ units: [{ name: "Dunlin DNL-1A", gunnery: 2 }] }, (answer) => answer.total > answer.units[0].bv_fresh],
  check_force: [{ mul: readFileSync(force, "utf8") }, (answer) => answer.passes],
  repair_list: [{ path: join(samples, "sample-result.mul") }, (answer) => answer.totals.repairs > 0],
  list_formations: [{}, (answer) => answer.formations.some((formation) => formation.key === "assault")],
  validate_formation: [{ path: force, formation: "assault" }, (answer) => answer.lances[0].formations.length === 1],
  generate_force: [{ min_bv: 4000, max_bv: 6000, seed: 1 }, (answer) => answer.total >= 4000 && answer.mul.includes("<entity")],
};

test("the official client", async (suite) => {
  const home = mkdtempSync(join(tmpdir(), "muster-mcp-"));
  const client = new Client({ name: "test", version: "1" });
  const faults = [];
  client.onerror = (fault) => faults.push(fault);
  suite.after(async () => {
    await client.close();
    rmSync(home, { recursive: true });
  });
  await client.connect(
    new StdioClientTransport({ command: process.env.MUSTER_CLI, args: ["mcp", "--library", samples], env: { HOME: home } }),
  );
  const { tools } = await client.listTools();

  await suite.test("finds the server and its tools", async () => {
    assert.equal(client.getServerVersion().name, "muster");
    assert.deepEqual(await client.ping(), {});
    assert.deepEqual(tools.map((tool) => tool.name), Object.keys(calls));
  });

  for (const tool of tools) {
    await suite.test(`calls ${tool.name}`, async () => {
      const [given, holds] = calls[tool.name];
      const validate = new AjvJsonSchemaValidator().getValidator(tool.inputSchema);
      assert.ok(validate(given).valid);
      assert.ok(!validate({ ...given, nonsense: 1 }).valid);

      const result = await client.callTool({ name: tool.name, arguments: given });
      assert.equal(result.isError, false, result.content[0].text);
      assert.deepEqual(JSON.parse(result.content[0].text), result.structuredContent);
      assert.ok(holds(result.structuredContent), result.content[0].text);
    });
  }

  await suite.test("tells a tool's failure from the protocol's", async () => {
    const result = await client.callTool({ name: "get_unit", arguments: { name: "Dunlim DNL-1A" } });
    assert.equal(result.isError, true);
    assert.match(result.content[0].text, /Dunlin DNL-1A/);
    await assert.rejects(client.callTool({ name: "nonsense" }), { code: -32602 });
    assert.deepEqual(faults, []);
  });
});

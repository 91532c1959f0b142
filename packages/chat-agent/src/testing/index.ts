export { type ScriptedModel, type ScriptedReply, scriptedModel } from "./scripted-model.ts";
export { threadStoreContract } from "./store-contract.ts";

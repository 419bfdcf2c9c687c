// The user's objects as plain data.
"use strict";

const MAX_KEY = 65;

/**
 * @param {unknown} value
 * @returns {value is Iterable<unknown>}
 */
function isContainer(value) {
  return Array.isArray(value) || ArrayBuffer.isView(value) || value instanceof Set || value instanceof Map;
}

/**
 * A map or an object whose keys are small whole numbers, as a list.
 * @param {[unknown, unknown][]} entries
 */
function listByKey(entries) {
  const isIndex = (/** @type {unknown} */ key) => /^\d+$/.test(String(key)) && Number(key) <= MAX_KEY;
  if (!entries.every(([key]) => isIndex(key))) return null;
  const list = [];
  for (const [key, item] of entries) list[Number(key)] = item;
  return list;
}

/**
 * @param {object} value
 * @returns {Iterable<unknown> | null}
 */
function itemsOf(value) {
  if (value instanceof Map) return listByKey([...value]);
  if (isContainer(value)) return value;
  const fields = Object.values(value);
  // An object of two numbers may be a queen's square.
  const isPair = fields.length === 2 && fields.every(Number.isInteger);
  return listByKey(Object.entries(value)) ?? (isPair ? fields : null);
}

/**
 * Numbers, strings and lists of at most `most` items.
 * @param {unknown} value
 * @param {number} most
 * @param {number} depth
 * @returns {unknown}
 */
function asPlainData(value, most, depth) {
  if (typeof value === "boolean" || Number.isSafeInteger(value)) return value;
  if (typeof value === "string") return value.slice(0, 1000);
  const items = typeof value === "object" && value && depth > 0 ? itemsOf(value) : null;
  if (!items) return null;
  const list = [];
  for (const item of items) {
    if (list.length === most) break;
    list.push(asPlainData(item, most, depth - 1));
  }
  return list;
}

/**
 * The value, cut to what a board of this size could need, unless it cannot be a board.
 * @param {unknown} value
 * @param {number} size
 */
function asBoard(value, size) {
  if (typeof value === "string") {
    return value.length <= size && /^\d*$/.test(value) ? [...value].map(Number) : null;
  }
  const items = asPlainData(value, size * size + 2, 2);
  if (!Array.isArray(items)) return null;
  if (!items.some(Array.isArray)) return items;
  return items.slice(0, 2 * size).map((row) => (Array.isArray(row) ? row.slice(0, size + 2) : []));
}

/**
 * The list with an item for each line that this object is, or that is its only such field.
 * @param {object} value
 * @param {number} size
 */
function boardInObject(value, size) {
  const candidates = isContainer(value) ? [value] : Object.values(value);
  const lists = candidates.filter((field) => Array.isArray(field) && field.length === size);
  return lists.length === 1 ? asBoard(lists[0], size) : null;
}

module.exports = { asBoard, asPlainData, boardInObject, isContainer };

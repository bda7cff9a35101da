// The class's names, money, units and grade, as the fields of a request.

const $ = (selector) => document.querySelector(selector);

export function audience() {
  return {
    names: $("#names").value.split(",").filter((name) => name.trim()),
    currency: $("#currency").value || null,
    units: $("#units").value || null,
    grade: Number($("#grade").value) || null,
  };
}

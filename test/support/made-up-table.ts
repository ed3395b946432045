import { seededRandom } from "@mlproctor/data";

/** Made-up customers, who leave when two of their figures lie on the same side. A shallow model misses that. */
export function customers(count = 600) {
  const random = seededRandom("customers");
  const rows = Array.from({ length: count }, (_, index) => {
    const [months, bill, noise] = [random() * 72, 20 + random() * 100, random()];
    const leaves = (months < 36 !== bill < 70) !== noise < 0.03;
    return [
      `C${1000 + index}`,
      months.toFixed(1),
      bill.toFixed(2),
      random() < 0.5 ? "basic" : "plus",
      leaves ? "yes" : "no",
    ];
  });
  return [["customer_id", "months", "bill", "plan", "churned"], ...rows];
}

export const csvOf = (rows, delimiter = ",") =>
  rows.map((row) => `${row.join(delimiter)}\n`).join("");

import { seededRandom } from "@mlproctor/data";

/** Made-up customers, who leave by the sum of five figures. A shallow forest fits that badly. */
export function customers(count = 900) {
  const random = seededRandom("customers");
  const rows = Array.from({ length: count }, (_, index) => {
    const figures = Array.from({ length: 5 }, () => Math.round(random() * 100));
    const leaves = figures.reduce((sum, it) => sum + it) > 250;
    return [
      `C${1000 + index}`,
      ...figures,
      random() < 0.5 ? "basic" : "plus",
      leaves ? "yes" : "no",
    ];
  });
  return [
    ["customer_id", "months", "bill", "calls", "faults", "delay", "plan", "churned"],
    ...rows,
  ];
}

export const csvOf = (rows) => rows.map((row) => `${row.join(",")}\n`).join("");

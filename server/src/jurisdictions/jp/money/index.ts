import type { Draft } from "../../../draft/draft";
import type { Money } from "../../../draft/jurisdiction/money";
import { findFormulas } from "../../figures/formulas";
import { findLedger } from "../../figures/ledger";
import { findColumns } from "../../figures/tables";
import { amounts, periods, writeYen } from "./amounts";
import { arithmetic, findFaultShares } from "./arithmetic";
import { interest } from "./interest";
import { findRates } from "./rates";
import { findClaims, findCosts, findOrders } from "./relief";
import { workOutFees } from "./work-out-fees";

export const money: Money<Draft> = {
  write: writeYen,
  limitOfClaim: "民事訴訟法246条",
  amounts,
  periods,
  arithmetic,
  findFormulas,
  findLedger,
  findColumns,
  findFaultShares,
  workOutFees,
  interest,
  findRates,
  findClaims,
  findOrders,
  findCosts,
};

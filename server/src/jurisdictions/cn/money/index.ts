import type { Draft } from "../../../draft/draft";
import type { Money } from "../../../draft/jurisdiction/money";
import { findFormulas } from "../../figures/formulas";
import { findLedger } from "../../figures/ledger";
import { findColumns } from "../../figures/tables";
import { amounts, periods, writeYuan } from "./amounts";
import { arithmetic, findFaultShares } from "./arithmetic";
import { findClaims } from "./claims";
import { findCosts } from "./costs";
import { findOrders } from "./orders";
import { interest } from "./interest";
import { findRates } from "./rates";
import { workOutFees } from "./work-out-fees";

export const money: Money<Draft> = {
  write: writeYuan,
  limitOfClaim: "民事诉讼法第13条",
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

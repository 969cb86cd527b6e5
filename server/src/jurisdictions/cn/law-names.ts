import { CIVIL_PROCEDURE, COUNTRY, CRIMINAL_PROCEDURE } from "./titles";

const COURT = "最高人民法院";
const COURT_AND_PROCURATORATE = `${COURT}、最高人民检察院`;
const WITH_POLICE = `${COURT_AND_PROCURATORATE}、公安部`;
const GENERAL_PRINCIPLES_OPINION = `${COURT}关于贯彻执行《${COUNTRY}民法通则》若干问题的意见（试行）`;

export const shortNames: Readonly<Record<string, string>> = {
  刑诉法: CRIMINAL_PROCEDURE,
  民诉法: CIVIL_PROCEDURE,
  行诉法: `${COUNTRY}行政诉讼法`,
  道交法: `${COUNTRY}道路交通安全法`,
  消法: `${COUNTRY}消费者权益保护法`,
  破产法: `${COUNTRY}企业破产法`,
  刑诉法解释: `${COURT}关于适用《${CRIMINAL_PROCEDURE}》的解释`,
  民诉法解释: `${COURT}关于适用《${CIVIL_PROCEDURE}》的解释`,
  民法通则意见: GENERAL_PRINCIPLES_OPINION,
};

/** Opinions, ministry rules and repealed interpretations that courts often cite, and that our statutes lack. */
export const unlistedTitles: readonly string[] = [
  `${COURT}关于适用财产刑若干问题的规定`,
  `${COURT}关于执行《${COUNTRY}行政诉讼法》若干问题的解释`,
  `${COURT}关于执行《${CRIMINAL_PROCEDURE}》若干问题的解释`,
  `${COURT}关于适用《${CIVIL_PROCEDURE}》若干问题的意见`,
  `${COURT}关于处理自首和立功若干具体问题的意见`,
  `${COURT}关于审理抢劫、抢夺刑事案件适用法律若干问题的意见`,
  `${COURT_AND_PROCURATORATE}关于办理职务犯罪案件认定自首、立功等量刑情节若干问题的意见`,
  `${COURT_AND_PROCURATORATE}关于办理受贿刑事案件适用法律若干问题的意见`,
  `${WITH_POLICE}关于办理醉酒驾驶机动车刑事案件适用法律若干问题的意见`,
  `${WITH_POLICE}关于办理网络赌博犯罪案件适用法律若干问题的意见`,
  `${WITH_POLICE}关于办理电信网络诈骗等刑事案件适用法律若干问题的意见`,
  `${WITH_POLICE}、司法部关于办理醉酒危险驾驶刑事案件的意见`,
  "道路交通安全违法行为处理程序规定",
  "道路交通事故处理程序规定",
  "公安机关办理刑事案件程序规定",
  "公安机关办理行政案件程序规定",
];

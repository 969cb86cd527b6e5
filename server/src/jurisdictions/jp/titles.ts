export const PENAL_CODE = "刑法";
export const CRIMINAL_PROCEDURE = "刑事訴訟法";

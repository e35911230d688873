import { t } from "../shell/i18n.js";
import { page } from "../shell/page.js";

export default function home() {
  return page({ title: t("app.play") });
}

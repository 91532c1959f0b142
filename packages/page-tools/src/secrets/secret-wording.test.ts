import { expect, it } from "vitest";
import { speaksOfSecret } from "./secret-wording.ts";

const each = (list) => it.each(list.trim().split(/\s*[|\n]\s*/));

each(`
  Password | user[passwd] | txtPwd | Mot de passe | Contraseña | Hasło | Пароль | 비밀번호 | كلمة المرور
  Card number | ccnum | creditCardNo | Card # | card | Credit card * | Kreditkartennummer | N° de carte
  Numéro de la carte | Número de tarjeta | Número do cartão | Numero carta | Kaartnummer | Kart Numarası
  Номер банковской карты | 信用卡号 | カード番号 | 카드 번호 | شماره کارت | رقم البطاقة | Số thẻ
  CVV2 | cardCvc | Security code | Cryptogramme visuel | Código de segurança | セキュリティコード | PIN
  Enter the 6-digit code | otp_1 | 2FA | One-time passcode | Bestätigungscode | 验证码 | Код из СМС
`)("%s is a secret", (text) => {
  expect(speaksOfSecret(text)).toBe(true);
});

each(`
  Name on card | CreditCard.CardPersonName | Card expiry | Promo code | Postal code | Country code
  Passport number | Passenger | Shipping | Delivery PIN code | Phone number | Gift card message | Footprint
`)("%s is not", (text) => {
  expect(speaksOfSecret(text)).toBe(false);
});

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
  CID | cc_cid | CAV2 | Sec. code | 3 digits on the back | Security number | Credit/debit card | Kreditkarte
  Carte bancaire | Tarjeta de crédito | Enter the code from your app | Enter the code we just sent you | TAN
  Email code | Sign-in code | 2-step code | Code reçu par SMS | Código SMS | otpcode | mfacode | رمز التحقق
  userpass | login_pass | pass_confirm | newpwd | txtpin | Secret answer | Recovery phrase
`)("%s is a secret", (text) => {
  expect(speaksOfSecret(text)).toBe(true);
});

each(`
  Name on card | CreditCard.CardPersonName | Card expiry | Promo code | Postal code | Country code
  Passport number | Passenger | Shipping | Delivery PIN code | Phone number | Gift card message | Footprint
  الرمز البريدي | Author code | Loyalty card number | Scorecard no | Booking confirmation code | Boarding pass
  Describe the problem (never include your password)
`)("%s is not", (text) => {
  expect(speaksOfSecret(text)).toBe(false);
});

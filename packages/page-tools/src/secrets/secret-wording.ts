import { fold, wordsOf } from "../text/fold.ts";

// Patterns over folded words: lower case, no accents, and spaces for punctuation.
const PASSWORD =
  "pass ?(word|wort|phrase|code|wd)|\\b(pw|psw|pswd)\\b|pwd\\b|^(user|login|new|old|confirm|txt)? ?pass( \\d| confirm\\w*)?$|(recovery|seed) phrase|(secret|security) answer|kennwort|mot de passe|contrasena|\\bsenha|palavra passe|wachtwoord|losenord|passord|adgangskode|salasana|haslo|heslo|jelszo|sifre|kata sandi|mat khau|пароль|密码|密碼|パスワード|暗証|비밀 ?번호|كلمة (ال)?(مرور|سر)|رمز(?! (ال)?(بريد|دول|منطق|خصم|ترويج|قسيم))|סיסמ|รหัสผ่าน|पासवर्ड";
const CARD =
  "((?<!(loyalty|library|member|membership|rewards?|identity|score) ?)card|\\bcc) ?(num|no\\b|nr\\b|#)|^((credit|debit|payment|bank|or) ?)*card( \\d)?$|^(kreditkarte|carte (bancaire|de credit)|(tarjeta|carta|cartao) d[ei] (credito|debito))$|^(cc ?[n\\d]|pan)$|(kart|kaart|kort)(en)? ?(num|nr\\b|no\\b)|\\b(numero|num|no?) (d\\w{1,4} )?(l?a )?(carte|tarjeta|carta|cartao)|(numer|cislo) karty|kortin numero|kartyaszam|nomor kartu|^so the\\b|номер ([^ ]+ )?карт|卡号|卡號|カード番号|카드 ?번호|رقم (ال)?بطاقة|شماره کارت|מספר (ה)?כרטיס|หมายเลขบัตร|αριθμος καρτας";
const CODE =
  "\\b(cv[vcn]|cav ?2|ccv|csc|(t?otp|[2m] ?fa)(code)?|authenticator|m?tan code|(api|secret|private) ?key|client secret)\\b|cv[vc]|^((cc|card) )?cid$|^(card id|m?tan)$|(\\bsec|security|verif\\w*|auth(enti\\w+|ori[sz]\\w+)?|sms|e ?mail|login|sign ?in|access|recovery|backup|card|digit|(?<!(booking|order|reservation) )confirmation) ?code|(?<!social )(security|verification) number|digits on (the )?back|card (verification|security)|one ?time ?(code|pass|pin)|(two|2) (factor|step)|code (that )?(we |was )?(just |have |ve )?(sent|texted|emailed)|code (from|in) (your|the) (app|e ?mail|phone|text|sms)|\\bcod(e|igo|ice) (\\w+ ){0,2}sms|(sicherheits|bestatigungs|verifizierungs|einmal|beveiligings|verificatie) ?code|pruf(nummer|ziffer)|(sakerhets|sikkerhe\\w+|engangs)kod|cryptogramme|cod(e|igo|ice) (d[ei] )?(segur|secur|sicur|verifi|confirm|a usage unique)|kod (bezpiecz|weryfik|sms)|(guvenlik|dogrulama) kodu|kode (keamanan|verifikasi)|ma xac (minh|thuc|nhan)|код (безопасн|подтвержд|из )|одноразов|[验驗][证證][码碼]|安全[码碼]|(セキュリティー?|認証|確認)(コード|番号)|ワンタイム|(인증|보안) ?(번호|코드)|کد (تایید|امنیتی)|קוד (אימות|אבטחה)";
// A "PIN code" in an address is India's postal code.
const PIN = "^(?!.*(zip|post|address|ship|deliver)).*\\b(txt|user|card)?pin( ?code)?\\b";
// "Describe the problem, and never include your password" asks for none.
const WARNING = /\b(never|do not|don t) (include|post|put) .*/;

// A booking's code or a payment's is a receipt, which users ask about.
const RECEIPT = /\b(confirmation|authori[sz]\w+) code$/;
// These hold a secret's name and name none.
const TOPIC = /passwordless$|\b1 ?password$/;
// Before a short number these head a count, and "2FA" or "Authenticator" also a setting.
const COUNTED = /\b(reset|forgot\w*|chang\w+|updat\w+|wrong|invalid|incorrect|failed|with(out)?)\b/;
const METHOD = /\b([2m] ?fa|factor|step|authenticator)$/;
// Not a "Rolling pin", nor the six digits that end an address in India.
const PIN_NAME = /\bPIN\W*$|^([Yy]our |[Cc]ard )?[Pp]in\W*$/;
const POSTAL = /,|address/i;

/** The usual length of a one-time code, which few counts reach. */
export const CODE_DIGITS = 6;

let pattern: RegExp | undefined;
let namePattern: RegExp | undefined;

/** Whether a name or label speaks of a password, card number, security code or one-time code. */
export function speaksOfSecret(text: string | null | undefined): boolean {
  pattern ??= new RegExp(fold([PASSWORD, CARD, CODE, PIN].join("|")));
  return !!text && pattern.test(wordsOf(text.slice(0, 300)).replace(WARNING, ""));
}

/**
 * Whether a label ends in a secret's name, as "Temporary password" does and "Password age" not.
 * `digits` is the length of the value if that is a number, and else 0.
 */
export function namesSecret(label: string, digits: number): boolean {
  if (digits > 3 && PIN_NAME.test(label)) return digits !== 6 || !POSTAL.test(label);
  namePattern ??= new RegExp(`(${fold([PASSWORD, CODE].join("|"))})[^ ]*( \\d)?$`);
  const words = wordsOf(label);
  if (!namePattern.test(words) || RECEIPT.test(words) || TOPIC.test(words)) return false;
  if (label.endsWith("?")) return false;
  return digits >= CODE_DIGITS || !(METHOD.test(words) || (digits > 0 && COUNTED.test(words)));
}

export const ANTIFORGERY =
  /[cx]srf|antiforgery|(authenticity|verification)_?token|^_token$|_wpnonce/i;

import { fold, wordsOf } from "../text/fold.ts";

// Patterns over folded words: lower case, no accents, and spaces for punctuation.
const PASSWORD =
  "pass ?(word|wort|phrase|code|wd)|\\b(pwd?|psw|pswd)\\b|^(user |new |old |confirm )?pass( \\d)?$|kennwort|mot de passe|contrasena|\\bsenha|palavra passe|wachtwoord|losenord|passord|adgangskode|salasana|haslo|heslo|jelszo|sifre|kata sandi|mat khau|пароль|密码|密碼|パスワード|暗証|비밀 ?번호|كلمة (ال)?(مرور|سر)|رمز|סיסמ|รหัสผ่าน|पासवर्ड";
const CARD =
  "(card|\\bcc) ?(num|no\\b|nr\\b|#)|^((credit|debit|payment) ?)?card( \\d)?$|^(cc ?[n\\d]|pan)$|(kart|kaart|kort)(en)? ?(num|nr\\b|no\\b)|\\b(numero|num|no?) (d\\w{1,4} )?(l?a )?(carte|tarjeta|carta|cartao)|(numer|cislo) karty|kortin numero|kartyaszam|nomor kartu|^so the\\b|номер ([^ ]+ )?карт|卡号|卡號|カード番号|카드 ?번호|رقم (ال)?بطاقة|شماره کارت|מספר (ה)?כרטיס|หมายเลขบัตร|αριθμος καρτας";
const CODE =
  "\\b(cv[vcn]|ccv|csc|t?otp|[2m] ?fa|m?tan code|(api|secret|private) ?key|client secret)\\b|cv[vc]|(security|verif\\w*|auth\\w*|sms|login|access|recovery|backup|card|digit|confirmation) ?code|card (verification|security)|one ?time ?(code|pass|pin)|two (factor|step)|code (that )?(we |was )?(sent|texted|emailed)|(sicherheits|bestatigungs|verifizierungs|einmal|beveiligings|verificatie) ?code|pruf(nummer|ziffer)|(sakerhets|sikkerhe\\w+|engangs)kod|cryptogramme|cod(e|igo|ice) (d[ei] )?(segur|secur|sicur|verifi|a usage unique)|kod (bezpiecz|weryfik|sms)|(guvenlik|dogrulama) kodu|kode (keamanan|verifikasi)|ma xac (minh|thuc|nhan)|код (безопасн|подтвержд|из )|одноразов|[验驗][证證][码碼]|安全[码碼]|(セキュリティー?|認証|確認)(コード|番号)|ワンタイム|(인증|보안) ?(번호|코드)|کد (تایید|امنیتی)|קוד (אימות|אבטחה)";
// A "PIN code" in an address is India's postal code.
const PIN = "^(?!.*(zip|post|address|ship|deliver)).*\\bpin( ?code)?\\b";

let pattern: RegExp | undefined;

/** Whether a name or label speaks of a password, card number, security code or one-time code. */
export function speaksOfSecret(text: string | null | undefined): boolean {
  pattern ??= new RegExp(fold([PASSWORD, CARD, CODE, PIN].join("|")));
  return !!text && pattern.test(wordsOf(text.slice(0, 300)));
}

export const ANTIFORGERY =
  /[cx]srf|antiforgery|(authenticity|verification)_?token|^_token$|_wpnonce/i;

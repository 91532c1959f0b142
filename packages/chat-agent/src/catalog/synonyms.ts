/**
 * English words that web apps use for the same thing, one group a line. A model searches before it
 * has seen the page's own words. A phrase is joined by `_`.
 */
export const SYNONYMS = `
get fetch view show read see display retrieve look_up lookup check inspect details status
list search find browse show look_up lookup query see view all
create add new make schedule open start register raise submit write generate set_up log report request issue
update edit change modify set rename adjust correct amend alter
delete remove erase destroy discard drop clear purge
cancel void abort call_off withdraw revoke
disable deactivate suspend block ban turn_off lock
enable activate turn_on resume reactivate unlock
pause hold on_hold halt stop freeze suspend
start launch begin kick_off run
complete finish done resolve close solve
approve accept authorize authorise confirm sign_off allow
reject decline deny refuse turn_down
send post email message notify
reply respond answer
assign delegate allocate give
grant award give promote
transfer move hand_over forward reassign
copy duplicate clone
merge combine join deduplicate
restore revert recover undo roll_back rollback
export download
import upload
publish live release go_live
schedule book reserve arrange
reschedule postpone delay snooze
enroll register sign_up join subscribe
unsubscribe opt_out
calculate compute estimate quote
verify validate check test
track trace locate where
apply use redeem spend
retry resend redeliver again
renew extend
rotate regenerate refresh reset
change upgrade downgrade switch
swap trade exchange
resize smaller larger bigger scale crop
mute silence
remind reminder chase nudge follow_up
terminate offboard dismiss fire
sign_in log_in login
sign_out log_out logout revoke
top_up reload recharge
history audit changelog modified changes activity
stats statistics analytics metrics performance results
order purchase buy
cart basket bag
product item article goods
price cost rate fee
discount coupon promo promotion voucher
wishlist favorites favourites bookmarks
review rating feedback
return rma
stock inventory
shipment package parcel delivery
shipping delivery postage
carrier courier
supplier vendor
vehicle truck van car
customer client buyer shopper
lead prospect
deal opportunity
company organization organisation business
quote estimate proposal
invoice bill
payment transaction charge pay
refund money_back reimburse repay
subscription membership plan
dispute chargeback
revenue sales income earnings turnover
balance remaining left
overdue late unpaid
employee staff worker coworker colleague
member teammate
leave vacation holiday pto time_off absence
payslip pay_stub paycheck
candidate applicant
job vacancy position opening
course training class lesson
ticket case issue
bug defect issue
task todo to_do
event meeting appointment
conversation chat thread
article knowledge_base faq help
repair fix
ad advert advertisement
experiment split_test
file document attachment
folder directory
image photo picture
video clip movie
contract agreement
user account profile
role permission admin access
key token credential
certificate cert ssl tls
backup snapshot
link url
settings preferences options configuration
notification alert
booking reservation
csv spreadsheet excel
`;

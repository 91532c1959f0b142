// Model-written and model-labelled: what a model searches for when it knows the user's wish and
// none of the page's tools. A row is the query, then each tool that would be right.

function read(rows: string) {
  return rows
    .trim()
    .split("\n")
    .map((row) => {
      const [query = "", ...expected] = row.split(" | ");
      return { query, expected };
    });
}

/** The queries that the ranking was tuned on. */
export const toolQueries = read(`
look up order status | sales.order.get | sales.order.list
call off a purchase | sales.order.cancel
change the delivery address on an order | sales.order.update
put item in shopping basket | sales.cart.add_item
make a new promo code | sales.discount.create
use a coupon at checkout | sales.discount.apply
find customer by email | sales.customer.list | sales.customer.get
edit client phone number | sales.customer.update
combine duplicate customer accounts | sales.customer.merge
mark opportunity as won | sales.deal.close
check gift card balance | sales.gift_card.get
start a product return RMA | sales.return.create
add a new product | catalog.product.create
search products | catalog.product.list
remove product from the store | catalog.product.delete | catalog.product.archive
copy a product | catalog.product.duplicate
respond to customer review | catalog.review.reply
save item to favorites | catalog.wishlist.add_product
where is my package | logistics.shipment.track
check inventory for SKU | logistics.stock_level.get | logistics.stock_level.list
add a vendor | logistics.supplier.create
calculate shipping cost | logistics.carrier.get_rates
current location of a truck | logistics.vehicle.locate
give money back to customer | finance.payment.refund
show unpaid bills | finance.invoice.list
chase late invoice | finance.invoice.send_reminder
upgrade subscription tier | finance.subscription.change_plan
put membership on hold | finance.subscription.pause
submit an expense claim | finance.expense.create
fight a chargeback | finance.dispute.submit_evidence
convert USD to EUR | finance.currency.convert
download invoices as spreadsheet | finance.invoice.export
request vacation | people.leave_request.create
how many PTO days left | people.leave_request.balance
offboard staff member | people.employee.terminate
view my pay stub | people.payslip.get | people.payslip.download
turn down an applicant | people.candidate.reject
trade shifts with a coworker | people.shift.swap
sign up for training | people.course.enroll
open a support case | support.ticket.create
close support ticket | support.ticket.resolve
search knowledge base | support.article.list
is this device still under warranty | support.warranty.check
hand chat over to a colleague | support.conversation.transfer
campaign stats | marketing.campaign.performance
opt out of marketing emails | marketing.subscriber.unsubscribe
set up a split test | marketing.experiment.create
give customer bonus points | marketing.loyalty_account.award
add a todo | work.task.create
mark task done | work.task.complete
schedule a meeting | work.event.create | work.event.find_slot
reserve conference room | work.room.book
report a bug | work.bug.create
send message to team chat | work.channel.post
who modified this project | work.project.history
roll back page to previous version | content.page.revert
write a blog article | content.blog_post.create
make photo smaller | content.image.resize
erase a document | content.file.delete
get agreement signed | content.contract.request_signature
forgot password | admin.user.reset_password
deactivate user account | admin.user.suspend
make user an admin | admin.role.grant
regenerate API token | admin.api_key.rotate
log out other devices | admin.session.revoke
renew SSL cert | admin.domain.renew_certificate
total sales last month | admin.dashboard.revenue
fetch webhook details | admin.webhook.get
show recent orders | sales.order.list
buy the same thing again | sales.order.reorder
view shopping cart contents | sales.cart.get
pay for items in basket | sales.cart.checkout
email an estimate to the client | sales.quote.send
turn off voucher | sales.discount.disable
register a new client | sales.customer.create
right to be forgotten delete personal data | sales.customer.anonymize
give prospect to a sales rep | sales.lead.assign
reload gift card | sales.gift_card.top_up
modify product title | catalog.product.update
make product live | catalog.product.publish
change SKU price | catalog.variant.set_price | catalog.variant.update
read product ratings | catalog.review.list | catalog.review.get
what size should I get | catalog.size_guide.recommend
get delivery ETA | logistics.shipment.track
correct inventory count | logistics.stock_level.adjust | logistics.stock_level.update
move stock to another warehouse | logistics.transfer.create | logistics.transfer.dispatch
raise a PO with a vendor | logistics.purchase_order.create | logistics.purchase_order.submit
book courier collection | logistics.carrier.schedule_pickup
find fastest delivery route | logistics.route.optimize
bill a customer | finance.invoice.create
cancel an invoice | finance.invoice.void
issue partial refund | finance.payment.refund
browse transactions | finance.payment.list
compute sales tax | finance.tax_rate.calculate
are we over budget | finance.budget.variance
how much money is in the bank | finance.bank_account.balance
look up a coworker | people.employee.list | people.employee.get
sign off on holiday request | people.leave_request.approve
log working hours | people.timesheet.create | people.timesheet.update | people.timesheet.clock_in
advertise a vacancy | people.job_posting.create | people.job_posting.publish
change interview time | people.interview.reschedule | people.interview.update
who reports to whom | people.department.org_chart
see open support tickets | support.ticket.list
raise ticket priority | support.ticket.update | support.ticket.escalate
phone a customer | support.call.dial
customer satisfaction score | support.survey.results
how much will it cost to fix | support.repair.estimate
kick off marketing campaign | marketing.campaign.launch
add contact to mailing list | marketing.subscriber.create
halt an advert | marketing.ad.pause
post on social media | marketing.social_post.publish | marketing.social_post.create
spend reward points | marketing.loyalty_account.redeem
show my tasks | work.task.list
delegate a task | work.task.assign
remove calendar appointment | work.event.delete
decline meeting invite | work.event.rsvp
set a reminder | work.reminder.create
silence channel | work.channel.mute
jot down a note | work.note.create
rename a file | content.file.update
make a new directory | content.folder.create
add subtitles to clip | content.video.caption
check for dead links | content.redirect.find_broken
view form responses | content.form.submissions
add teammate | admin.team.invite
ban a user | admin.user.suspend
generate an API key | admin.api_key.create
recover data from snapshot | admin.backup.restore
resend failed webhook | admin.webhook.redeliver
audit log for user | admin.user.history
`);

/** Written after the tuning, by the same model. Tune nothing on these. */
export const freshQueries = read(`
retrieve order details by order number | sales.order.get
list all open quotes | sales.quote.list
authorize customer return | sales.return.approve
remove expired coupon | sales.discount.delete | sales.discount.archive | sales.discount.disable
update customer's mailing address | sales.customer.update
turn lead into opportunity | sales.lead.convert
advance deal to next stage | sales.deal.move_stage
download customer list | sales.customer.export
get product information | catalog.product.get
add a new color option for product | catalog.variant.create
approve pending reviews | catalog.review.moderate
send my wishlist to a friend | catalog.wishlist.share
bulk upload prices | catalog.price_list.import
label a product | catalog.tag.attach
create shipping label | logistics.shipment.print_label
hold inventory for an order | logistics.stock_level.reserve
how full is the warehouse | logistics.warehouse.utilization
show all suppliers | logistics.supplier.list
record van maintenance | logistics.vehicle.log_service
calculate import fees | logistics.customs_form.estimate_duties
find overdue invoices | finance.invoice.list
charge authorized card | finance.payment.capture
cancel subscription | finance.subscription.delete | finance.subscription.update | finance.subscription.pause
pay back employee expenses | finance.expense.reimburse
upload receipt | finance.expense.attach_receipt
check VAT ID | finance.tax_rate.validate_id
bank reconciliation | finance.bank_account.reconcile
update exchange rates | finance.currency.refresh_rates | finance.currency.update
hire new employee | people.employee.create | people.employee.onboard
change employee's manager | people.employee.update
book sick day | people.leave_request.create
punch in for work | people.timesheet.clock_in
extend job offer | people.candidate.make_offer
leave interview feedback | people.interview.score
number of people in department | people.department.headcount
view work schedule | people.shift.list | people.shift.get
file a complaint with support | support.ticket.create
get chat history | support.conversation.transcript | support.conversation.history
translate help article to Spanish | support.article.translate
use canned response | support.macro.apply
tickets that violated SLA | support.sla.breaches
listen to call recording | support.call.recording
send test email for newsletter | marketing.newsletter.send_test
build an audience segment | marketing.segment.create
change CPC bid | marketing.ad.set_bid
get referral URL | marketing.affiliate.generate_link
check points balance | marketing.loyalty_account.get
sign up for webinar | marketing.webinar.register
project completion status | work.project.progress | work.project.get
change task deadline | work.task.update
find free time for everyone | work.event.find_slot
list upcoming calendar events | work.event.list
is the meeting room available | work.room.availability
update OKR progress | work.goal.check_in | work.goal.update
take down blog post | content.blog_post.unpublish
share document with colleague | content.file.share
report spam comment | content.comment.flag_spam
set up URL forwarding | content.redirect.create
remove admin rights | admin.role.revoke
kick someone from team | admin.team.remove_member
test webhook endpoint | admin.webhook.ping
back up the database | admin.backup.create
connect Slack | admin.integration.connect | admin.integration.create
add graph to dashboard | admin.dashboard.add_chart
`);

/**
 * The records of an imagined back office, by area. A row is: the record, what it is, its fields,
 * and its two actions beyond those that every record has, each as `name: description`.
 */
export const BACK_OFFICE: Record<string, string> = {
  sales: `
order | a customer's purchase | customer, status, total, shipping address | cancel: Cancels an order that has not been fulfilled. | reorder: Places a new order with the same line items.
cart | the items that a shopper has picked | shopper, line items, currency | add_item: Puts a product variant in the cart. | checkout: Turns the cart into an order and takes payment.
quote | a price offer to a prospect | prospect, line items, valid until | accept: Marks a quote as accepted and creates its order. | send: Emails the quote as a PDF.
return | goods that a customer sends back | order, reason, line items | approve: Authorises a return and issues a label. | receive: Records that the returned goods have arrived.
discount | a code that lowers the price | code, percentage, expiry date | apply: Applies a discount code to a cart. | disable: Stops a discount code from being redeemed.
gift_card | prepaid store credit | code, balance, recipient | redeem: Spends part of a gift card's balance. | top_up: Adds funds to a gift card.
customer | a person who buys from us | name, email, phone, address | merge: Merges two duplicate customers into one. | anonymize: Erases a customer's personal data under GDPR.
lead | a possible customer | name, company, source, score | convert: Converts a qualified lead into a deal. | assign: Assigns a lead to a sales representative.
deal | a sale in the pipeline | company, stage, amount, owner | move_stage: Moves a deal to another pipeline stage. | close: Closes a deal as won or lost.
company | an organisation that we sell to | name, domain, industry | enrich: Fills in a company's details from public sources. | link_contact: Links a contact to a company.`,
  catalog: `
product | an article for sale | title, description, price, vendor | publish: Makes a product visible in the storefront. | duplicate: Duplicates a product with its variants.
variant | one size or colour of a product | sku, barcode, price, weight | set_price: Sets the price of a variant. | set_image: Sets the image shown for a variant.
collection | a group of products | title, rules, sort order | add_product: Adds a product to a collection. | sort: Sets the order of products in a collection.
review | a customer's rating of a product | product, rating, text | moderate: Approves or rejects a pending review. | reply: Posts the shop's public reply to a review.
wishlist | products that a shopper saved for later | shopper, products | add_product: Saves a product to a wishlist. | share: Creates a public link to a wishlist.
brand | a maker of products | name, logo, country | upload_logo: Uploads a brand's logo. | feature: Features a brand on the home page.
bundle | products sold together | title, products, price | split: Splits a bundle into its products. | price: Computes a bundle's price and saving.
price_list | special prices for a customer group | name, currency, prices | import: Imports prices from a spreadsheet. | activate: Activates a price list.
tag | a label on products | name, colour | rename: Renames a tag everywhere. | attach: Attaches a tag to a product.
size_guide | a table of measurements | category, unit, rows | recommend: Recommends a size from body measurements. | convert: Converts between regional sizes.`,
  logistics: `
shipment | a parcel on its way | order, carrier, tracking number | track: Returns the carrier's latest scan and estimated delivery. | print_label: Generates the shipping label.
warehouse | a site that holds stock | name, address, capacity | utilization: Reports how much of a warehouse's capacity is used. | close: Closes a warehouse to new deliveries.
stock_level | the quantity of a variant in a warehouse | sku, warehouse, quantity | adjust: Adjusts the quantity on hand. | reserve: Reserves units for an order.
transfer | stock moving between warehouses | source, destination, items | dispatch: Dispatches a transfer. | receive: Confirms that a transfer has arrived.
supplier | a business that we buy from | name, terms, lead time | rate: Scores a supplier's performance. | block: Blocks new purchase orders to a supplier.
purchase_order | goods ordered from a supplier | supplier, items, due date | submit: Submits a purchase order to its supplier. | approve: Approves a purchase order.
carrier | a delivery service | name, account number, regions | get_rates: Quotes shipping rates for a parcel. | schedule_pickup: Schedules a pickup.
vehicle | a van or lorry of the fleet | plate, model, mileage | locate: Returns a vehicle's GPS position. | log_service: Logs maintenance on a vehicle.
route | a driver's round of stops | driver, stops, date | optimize: Reorders the stops for the shortest distance. | start: Starts a route.
customs_form | a declaration for goods sent abroad | shipment, tariff codes, value | estimate_duties: Estimates import duties. | file: Files the declaration with customs.`,
  finance: `
invoice | a request for payment | customer, amount, due date | send_reminder: Emails a reminder about an overdue invoice. | void: Voids an unpaid invoice.
payment | money received | amount, method, status | refund: Refunds all or part of a payment. | capture: Captures an authorised payment.
subscription | a recurring plan | customer, plan, renewal date | pause: Pauses billing on a subscription. | change_plan: Moves a subscription to another plan.
expense | a cost that an employee claims | employee, amount, receipt | reimburse: Pays an approved expense to the employee. | attach_receipt: Attaches a receipt.
budget | planned spending | department, period, limit | variance: Compares actual spending with the budget. | lock: Locks a budget against changes.
tax_rate | the tax charged in a region | region, percentage | calculate: Calculates the tax on an amount. | validate_id: Validates a VAT number.
payout | money sent to our bank | amount, bank account, date | retry: Retries a failed payout. | schedule: Sets how often payouts are made.
dispute | a chargeback raised by a cardholder | payment, reason, deadline | submit_evidence: Submits evidence against a dispute. | accept: Concedes a dispute.
bank_account | an account of the business | iban, currency, holder | reconcile: Matches statement lines with payments. | balance: Returns the current balance.
currency | a currency that we accept | code, exchange rate | convert: Converts an amount between currencies. | refresh_rates: Fetches the latest exchange rates.`,
  people: `
employee | a member of staff | name, title, department, manager | onboard: Starts a new hire's onboarding checklist. | terminate: Ends a person's employment.
leave_request | time off that an employee asks for | employee, dates, kind | approve: Approves a leave request. | balance: Returns the days of leave that remain.
timesheet | hours worked in a week | employee, week, hours | clock_in: Starts the clock for today. | submit: Submits a timesheet for approval.
payslip | a statement of an employee's pay | employee, period, gross, net | download: Downloads a payslip as a PDF. | correct: Issues a corrected payslip.
candidate | a person who applied for a job | name, resume, stage | reject: Rejects a candidate with a message. | make_offer: Sends a candidate an offer of employment.
job_posting | an open position | title, location, salary range | publish: Publishes a posting to job boards. | close: Closes a posting to applications.
interview | a meeting with a candidate | candidate, panel, time | reschedule: Moves an interview to another time. | score: Submits an interviewer's feedback.
shift | a scheduled period of work | employee, start, end | swap: Swaps shifts between two employees. | publish_rota: Publishes the week's rota.
course | training for staff | title, modules, duration | enroll: Enrolls an employee in a course. | certify: Issues a certificate of completion.
department | a part of the organisation | name, head, cost centre | org_chart: Returns the reporting lines. | headcount: Counts a department's employees.`,
  support: `
ticket | a customer's request for help | subject, priority, status, requester | escalate: Escalates a ticket to the next tier. | resolve: Marks a ticket as solved.
conversation | a live chat with a visitor | visitor, agent, channel | transfer: Transfers a conversation to another agent. | transcript: Returns a conversation's messages.
article | a page of the help centre | title, body, section | translate: Translates an article. | vote: Records whether an article was helpful.
macro | a canned reply | title, text | apply: Inserts a macro into a ticket. | usage: Reports how often a macro is used.
sla | a promised response time | priority, target | breaches: Lists tickets that missed their target. | pause: Pauses the SLA clock on a ticket.
survey | questions on satisfaction | title, questions | send: Sends a survey to customers. | results: Summarises the responses and the NPS.
call | a phone call with a customer | number, duration, agent | dial: Places an outbound call. | recording: Returns a call's audio.
warranty | a guarantee on a sold product | serial number, expiry date | check: Checks whether a serial number is covered. | extend: Extends a warranty.
repair | work on a faulty product | product, fault, technician | estimate: Estimates the cost of a repair. | complete: Marks a repair as finished.
queue | tickets waiting for a team | name, members, rules | wait_time: Returns the average wait. | rebalance: Spreads tickets evenly among agents.`,
  marketing: `
campaign | a marketing effort | name, channel, budget | launch: Launches a campaign. | performance: Reports clicks, conversions and cost.
newsletter | an email to subscribers | subject, content, audience | send_test: Sends a preview to one address. | schedule: Schedules a newsletter.
subscriber | a person on a mailing list | email, lists, consent | unsubscribe: Removes a person from all mailings. | import: Imports subscribers from a CSV file.
segment | customers who match rules | name, rules | estimate_size: Counts the customers in a segment. | sync: Syncs a segment to an ad network.
ad | a paid advertisement | headline, image, bid | pause: Stops showing an ad. | set_bid: Sets an ad's maximum cost per click.
social_post | a message for social networks | text, networks, time | publish: Publishes a post now. | engagement: Reports likes, shares and comments.
experiment | an A/B test | hypothesis, variants, metric | start: Starts an experiment. | pick_winner: Ends an experiment and keeps the best variant.
affiliate | a partner paid for referrals | name, commission, code | earnings: Reports the commission earned. | generate_link: Generates a referral link.
loyalty_account | a customer's reward points | customer, points, tier | award: Awards points. | redeem: Exchanges points for a reward.
webinar | an online talk | title, speaker, time | register: Registers an attendee. | attendance: Lists who joined.`,
  work: `
project | a body of work | name, owner, deadline | progress: Reports how much of a project is done. | add_member: Adds a person to a project.
task | one piece of work | title, assignee, due date | complete: Marks a task as completed. | assign: Assigns a task to a person.
sprint | a fixed period of team work | name, start, end | burndown: Returns the work that remains by day. | start: Starts a sprint.
bug | a defect in the software | title, severity, steps | reopen: Reopens a closed bug. | mark_duplicate: Marks a bug as a duplicate of another.
event | an entry in the calendar | title, start, attendees | rsvp: Accepts or declines an invitation. | find_slot: Finds a time when all attendees are free.
room | a meeting room | name, floor, seats | book: Books a room. | availability: Shows when a room is free.
note | a short private text | title, text | pin: Pins a note to the top. | summarize: Summarises a note.
reminder | an alert at a set time | text, time | snooze: Postpones a reminder. | dismiss: Dismisses a reminder.
channel | a team's chat room | name, topic, members | post: Posts a message to a channel. | mute: Mutes a channel's notifications.
goal | an objective with key results | title, owner, quarter | check_in: Records progress on a key result. | align: Links a goal to a parent goal.`,
  content: `
page | a page of the website | title, slug, body | preview: Returns a link to the unpublished draft. | revert: Restores an earlier version.
blog_post | an entry of the blog | title, author, body | publish: Publishes a draft. | unpublish: Takes a post offline.
file | a stored document | name, folder, size | upload: Uploads a file. | share: Gives another person access to a file.
folder | a container of files | name, parent | move: Moves a folder. | zip: Compresses a folder for download.
image | a picture in the media library | name, alt text, dimensions | resize: Resizes an image. | remove_background: Cuts out an image's subject.
video | a film in the media library | title, duration | caption: Generates subtitles. | trim: Cuts a video to a start and an end.
comment | a reader's remark on a post | author, text | flag_spam: Flags a comment as spam. | reply: Replies to a comment.
redirect | a rule that forwards an old address | source, target | test: Shows where a URL ends up. | find_broken: Finds links that answer 404.
form | fields that visitors fill in | title, fields | submissions: Lists what visitors have submitted. | embed: Returns the HTML to embed a form.
contract | a legal agreement | parties, start, end | request_signature: Sends a contract for electronic signature. | renew: Renews a contract for another term.`,
  admin: `
user | an account that can sign in | name, email, role | reset_password: Emails a link to set a new password. | suspend: Stops a user from signing in.
role | a set of permissions | name, permissions | grant: Gives a role to a user. | revoke: Takes a role from a user.
team | a group of users | name, members | invite: Invites a person to a team by email. | remove_member: Removes a member from a team.
api_key | a credential for programs | name, scopes, expiry date | rotate: Replaces an API key's secret. | usage: Reports requests made with a key.
webhook | a URL that is told of events | url, events, secret | ping: Sends a test event. | redeliver: Delivers a failed event again.
session | a signed-in device | user, device, ip address | revoke: Signs a device out. | require_mfa: Asks for a second factor.
domain | a host name of the site | name, dns records | verify: Verifies ownership through DNS. | renew_certificate: Renews the TLS certificate.
backup | a saved copy of all data | time, size | restore: Restores the data from a backup. | verify: Checks a backup's integrity.
integration | a link to another service | service, status | connect: Authorises access to a service. | sync: Syncs data with the service now.
dashboard | a board of charts | title, widgets | add_chart: Adds a chart. | revenue: Reports revenue for a period.`,
};

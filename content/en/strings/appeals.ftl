app-appeals = Appeals
app-appeals-about = Say what is wrong, and prove it

appeals-none = You have nothing to appeal
appeals-none-detail = The Ministry thanks you for your contentment.
appeals-received = Received

## The docket

appeals-docket = Docket
appeals-back = Back to the form
appeals-place = Appeal { $number } of { $count }
appeals-future = Not yet aggrieved
appeals-state-future = { $day }
appeals-state-won = { $day } · Upheld
appeals-state-open =
    { $rejections ->
        [0] { $day } · Open
        [one] { $day } · Returned once
       *[other] { $day } · Returned { $rejections } times
    }

## The form

appeals-form = Form 11-C
appeals-blank = Blank { $number }
appeals-bank = Complete the claim from the approved words
appeals-exhibit = Exhibit { $letter }
appeals-choose = Choose a clipping
appeals-choose-for = Choose a clipping for Exhibit { $letter }
appeals-pick = Choose Exhibit { $letter }
appeals-remove = Remove Exhibit { $letter }
appeals-swap = Choose another clipping
appeals-source = Go to the source
appeals-submit = Submit with gratitude
appeals-hint = Hint
appeals-hint-number = Hint { $number } of { $count }
appeals-fee = The fee is { $fee } credits, paid only if upheld. You have { $cash }.
appeals-find = Find { $short } more in SubFrag

## The verdict

appeals-needs-words = The claim still has a blank in it. Please allege something.
appeals-needs-exhibits = Every exhibit needs a clipping.
appeals-needs-fee = The form cannot be read until you can afford to be right. You are { $short } short.
appeals-office = Licensing
appeals-upheld = Upheld
appeals-returned = Returned
appeals-paid = { $fee } credits taken
appeals-no-charge = No charge
appeals-amended = Before your changes
appeals-unlocked = Now open in Wax
appeals-read = Read
appeals-unread = Not read yet

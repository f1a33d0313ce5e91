## War Game

app-wargame = War Game
app-wargame-about = Settle the Northern War from your desk
wargame-motto = The first five attacks are free

wargame-horse = Horse
wargame-spy = Spy
wargame-cannon = Cannon
wargame-fort = Fort
wargame-soldier = Soldier
wargame-beats = Beats { $first } and { $second }
wargame-ridge = Ridge
wargame-valley = Valley
wargame-river = River

## The ladder and the leaderboard

wargame-ladder = Ladder
wargame-leaderboard = Leaderboard
wargame-statistics = Statistics
wargame-tutorial = Tutorial
wargame-challenge = Challenge { $name }
wargame-fight = Fight
wargame-beaten = Beaten
wargame-locked = Beat { $name } first
wargame-corporal = cpl_row_k
wargame-corporal-about = Waits about, mostly on the Ridge.
wargame-major = MajorThumb
wargame-major-about = Means to attack. Does not always hit the button.
wargame-south = South High Command
wargame-south-about = Attacks whatever it can see, every time.
wargame-north = North High Command
wargame-north-about = Expects you to attack, and lies in wait.
wargame-tibbs = tibbs_9
wargame-tibbs-about = { $day ->
    [5] Offline (wardrobe). You play her ghost, which still learns your habits.
   *[other] Has spent nothing. Learns your habits.
}
wargame-stakes = { $day ->
    [5] The season is over. The valley goes to { $leader }.
   *[other] Whoever is top on Friday morning gets the valley. As things stand, that is { $leader }.
}
wargame-rating-note = Civilians earn { $points } rating points for each win.

## A battle

wargame-pip = Pip
wargame-round = Round { $round } of { $rounds }
wargame-lesson = Lesson { $step } of { $steps }
wargame-drafting = Draft { $pick } of { $picks }
wargame-draft = Draft { $unit }
wargame-send = Send to the { $lane }
wargame-choose-unit = Choose a unit
wargame-choose-lane = Choose a lane
wargame-ambush = Ambush +{ $points }
wargame-kill = Kill +{ $points }
wargame-hold = Held +{ $points }
wargame-fallen = Back next round
wargame-their-fallen = They are without: { $units }
wargame-scoring = Lane held: { $hold }. Kill: { $kill } more. Ambush, by swapping a unit as it is attacked: { $ambush } more.
wargame-next = Next
wargame-skip = Skip tutorial
wargame-leave = Back to the ladder
wargame-surrender = Surrender
wargame-again = Fight again
wargame-onwards = Next opponent
wargame-verdict-won = Victory
wargame-verdict-drawn = Stalemate
wargame-verdict-lost = Defeat

## Statistics

wargame-battles = Battles
wargame-win-rate = Win rate
wargame-ambushes = Ambushes
wargame-margins = Margin in recent battles
wargame-results = Against each opponent
wargame-results-count = { $won } won · { $drawn } drawn · { $lost } lost
wargame-units = Your units
wargame-units-count = { $kills } killed · { $falls } fell
wargame-no-statistics = Nobody has died yet
wargame-no-statistics-detail = Finish a battle on the ladder and it will be turned into charts.

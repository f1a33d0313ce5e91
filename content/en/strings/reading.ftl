## MalNews, Wax and Files

reading-back = Back
reading-correction = Correction
reading-matter = Matter { $score }
reading-results = { $count ->
    [0] No results
    [one] 1 result
   *[other] { $count } results
}

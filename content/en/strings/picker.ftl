## Choosing a clipping, in Appeals and in Chat

picker-back = Back
picker-search =
    { $count ->
        [one] Search 1 clipping
       *[other] Search { $count } clippings
    }
picker-empty = You have no clippings
picker-empty-detail = Press any paragraph in MalNews, Wax or Chat to clip it.
picker-to-news = Open MalNews
picker-to-wax = Open Wax
picker-no-match = No clipping says that
picker-no-match-detail = Try fewer words, or the name of its source.

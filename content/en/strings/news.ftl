app-news = MalNews
app-news-about = Today's stories, and yesterday's as they now stand

news-masthead-first = Mal
news-masthead-second = News
news-motto = What has always been the case, daily
news-front = Front page
news-top = Top
news-tab = { $section } page
news-all = All stories
news-sections = Sections
news-no-section = General
news-search = { $count ->
    [one] Search 1 story
   *[other] Search { $count } stories
}
news-unread = { $count ->
    [0] All read
   *[other] { $count } unread
}
news-duty = { $count ->
    [0] You are fully informed
    [one] 1 story still to agree with
   *[other] { $count } stories still to agree with
}
news-nothing = Nothing like that has happened
news-nothing-detail = Try fewer words, or the beginning of one.
news-read = Read: { $title }
news-by = By { $author }
news-updated = Updated
news-updated-detail = Updated for your convenience
news-related = You may also accept
news-ranking = Matters most
news-latest = Latest

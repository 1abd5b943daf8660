### A Játék lap.

page-play-to-move = Soron van: { $player }
page-play-again = Újra soron van: { $player }
page-play-your-move = Te jössz
page-play-won = Nyertes: { $player }
page-play-drawn = Döntetlen
page-play-solved = Sikerült!
page-play-failed = Most nem sikerült

page-play-thinking = A gép gondolkodik…
page-play-waiting = A parti folytatódik, amint újra fut a stúdió.
page-play-retry = Próbáld újra
page-play-or = Vagy:
page-play-confirm = A jelölt lépéshez válaszd ki még egyszer ezt a mezőt: { $cell }.
page-play-choose-below = Válaszd ki lent, melyik lépésre gondolsz.
page-play-missed = Ezzel a mezővel most nem tehetsz semmit: { $cell }. A zöld körök mutatják, mit választhatsz.
page-play-set-aside = Megváltoztak a szabályok, ezért ez új parti. Ha visszavonod a módosítást, visszakapod a régit.
page-play-can-be-chosen = választható
page-play-begun = Ebben a lépésben eddig: { $caption }
page-play-end-turn = Fejezd be itt a lépést.
page-play-began-as = a színcsere előtt: { $player }
page-play-all-parts = Minden folytatás

page-play-back = Vissza
page-play-hint = Tipp
page-play-looking = Jó lépést keresek…
page-play-try = Próbáld ezt: { $caption }

page-play-goals = A cél
page-play-players = Játékosok
page-play-person = Ember
page-play-level = Gép, { $level }. szint
page-play-history = Eddig
page-play-last = Az utolsó lépés: { $caption }
page-play-all-moves = Minden lépés
page-play-more-moves = És még { $count }. Válassz egy mezőt a táblán, és kevesebbet látsz.
page-play-rules = Szabályok

page-play-new = Új parti
page-play-bring-back = Vissza az előző partihoz ({ $count } lépés)
page-play-save = Parti mentése
page-play-open = Parti megnyitása
page-play-opened = A parti megnyílt, { $count } lépés után.
page-play-not-opened = Ezt nem sikerült megnyitni: `{ $file }`. { $cause }

# What corpora and people call the groups that `synthgen topup` can add clips for. Model-written.
# A label must hold the names of just one group, as whole words. A name of up to three letters must be all of it.
accent:
  native: [us, usa, united states, american, new england, midwestern, californian, canada, canadian, british columbia]
  amharic: [am, ethiopia, ethiopian, tigrinya, tigrigna]
  arabic: [ar, arab, egypt, egyptian, saudi, iraqi, jordanian, lebanese, syrian, moroccan]
  bengali: [bn, bangla, bangladesh, bangladeshi]
  cantonese: [yue, hong kong, hongkong]
  caribbean: [west indies, west indian, bermuda, jamaica, jamaican, trinidad, bahamas, barbados]
  dutch: [nl, netherlands, holland, flemish]
  french: [fr, france, french canadian, canadian french, quebec]
  german: [de, germany, austria, austrian]
  hindi: [hi, in, india, indian, south asia, south asian, pakistan, pakistani, urdu, punjabi, gujarati, marathi]
  italian: [it, italy]
  japanese: [ja, japan]
  mandarin: [zh, cmn, chinese, china, taiwan, taiwanese]
  new-york: [nyc, brooklyn]
  northern-english: [northern england, yorkshire, lancashire, manchester]
  portuguese: [pt, pt br, portugal, brazil, brazilian]
  received-pronunciation: [gb, uk, rp, england, british, united kingdom]
  scottish: [scotland, scots]
  slavic: [ru, pl, bg, russia, russian, poland, polish, ukrainian, bulgaria, bulgarian, czech, slovak, serbian,
           croatian, bosnian, slovenian, macedonian, belarusian]
  spanish: [es, spain, hispanic, latino, latin american, south american, mexico, mexican, colombian]
  west-midlands: [birmingham, brummie]
age_band:
  child: [children, kid, kids]
  adult: [teens, twenties, thirties, fourties, forties, fifties]
  older: [elderly, senior, sixties, seventies, eighties, nineties]
gender:
  female: [woman, women]
  male: [man, men]
device:
  telephone: [landline, phone call]
  clipping: [clipped]
  mp3: [codec]

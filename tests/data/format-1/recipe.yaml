version: 1
phrase: hey juniper
also: []
pronunciations: []
lang: en-us
seed: 0
scene_seed: 0
clips: {positive: 1, positive_command: 1, confusable: 1, speech: 1, noise: 1}
scenes_per_take: 1
clips_per_shard: 600
splits: {validation: 0.05, test: 0.05}
voices:
  names: [en_US-ljspeech-medium]
  kokoro_model: null
  clone_folder: null
  clone_accent: null
  blend_share: 0.45
  takes_per_speaker: 1
  foreign_parent_share: 0.3
  spherical_share: 0.5
  beyond_share: 0.15
  accents: {native: 1.0}
  accent_files: []
  genders: {female: 1.0, male: 1.0}
  ages: {child: 7.0, adult: 83.0, older: 10.0}
speech:
  pace: [0.8, 1.38]
  ending_stretch: [0.85, 1.35]
  stress_stretch: [0.9, 1.2]
  manners: {plain: 56.0, calling: 9.0, soft: 9.0, tired: 8.0, questioning: 10.0, clipped: 8.0}
  size_semitones: [-2.5, 2.5]
  pitch_semitones: [-3.0, 3.0]
  pitch_range: [0.5, 1.3]
  pitch_slope_semitones: [-3.0, 4.0]
  pause_share: 0.1
  lead_in_share: 0.12
  confusable_command_share: 0.2
checks: {recogniser: false, edge_drop_db: 15.0}
confusables:
  kinds: {word: 13.0, invented: 6.0, part: 22.0, name: 24.0, greeting: 6.0, reordered: 3.0, rhyme: 10.0, run: 8.0,
    foreign: 6.0, mined: 10.0, own: 20.0}
  sentence_share: 0.5
  least_edits_alone: 2.5
  same_start_alone_share: 0.1
  languages: []
  corpus: null
  include: []
  include_file: null
  exclude: []
  exclude_file: null
rooms:
  presets: [bathroom, bedroom, car, hall, kitchen, living-room, office]
  folder: null
  count: 600
  distance_m: [0.3, 5.0]
  dry_share: 0.3
noise:
  kinds: {coloured: 20.0, hum: 6.0, fan: 14.0, traffic: 16.0, clatter: 16.0, music: 22.0, babble: 3.0, talker: 3.0}
  folder: null
  folder_share: 0.7
  snr_db: [2.0, 25.0]
devices:
  telephone_share: 0.04
  clipping_share: 0.04
  codec_share: 0.1
  level_dbfs: [-45.0, -40.0]

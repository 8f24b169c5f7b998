# What synthgen takes from the Hugging Face hub. A file that is not listed comes from its repository's revision.
onnx-community/Kokoro-82M-v1.0-ONNX:
  revision: 1939ad2a8e416c0acfeecc08a694d14ef25f2231
  sha256:
    onnx/model.onnx:
      8fbea51ea711f2af382e88c833d9e288c6dc82ce5e98421ea61c058ce21a34cb
onnx-community/moonshine-base-ONNX:
  revision: b1e9b6aae3c3c7298f10c3798393fdf38e8fbbad
  sha256:
    onnx/decoder_model_merged_quantized.onnx:
      cc9f3cd6698a369c6008b41aa60aa3fb3322e7f03c9bdf19d8e6b7200afca4f3
    onnx/encoder_model_quantized.onnx:
      1dd9ab0a7f987113d30affcba5a068d11c8f90fa0223caa3e491ade431ad9751
    tokenizer.json:
      7b913404bdd039af4756783218af4440bc07fb7d6d8258d677e34f95b3ec416f
rhasspy/piper-voices:
  revision: 787e2bde51f316fdd6727dbe37b765f37c766413
  sha256:
    en/en_GB/cori/high/en_GB-cori-high.onnx:
      470b4dd634c98f8a4850d7626ffc3dfc90774628eeef6605a6dd8f88f30a5903
    en/en_GB/cori/high/en_GB-cori-high.onnx.json:
      9e7fb5b5671612c22f3c81cbe46c1ae87b031a4632bcb509e499dad6f1e2adec
    en/en_US/bryce/medium/en_US-bryce-medium.onnx:
      dc9caa6c313199ffb5ac698b6e542fa6cba388aeaf2731e25262e33b9810aef1
    en/en_US/bryce/medium/en_US-bryce-medium.onnx.json:
      7ceb1bc4af6d4e41b6d1edbb86c67e91e01eaa71f66db4cd0ae92ac704d415be
    en/en_US/john/medium/en_US-john-medium.onnx:
      789c6c875726e627ddee93d51d8727859abe9c091c3d141591f4b83c2072e988
    en/en_US/john/medium/en_US-john-medium.onnx.json:
      af60f177b6b550f3d7a302720c0fb89e7f94a82b5dca464775ef63b1c69ba09a
    en/en_US/kristin/medium/en_US-kristin-medium.onnx:
      5849957f929cbf720c258f8458692d6103fff2f0e3d3b19c8259474bb06a18d4
    en/en_US/kristin/medium/en_US-kristin-medium.onnx.json:
      5681426d4aead22195de70531eeeeddb46493cfaffc5764b2ea3db73428b651c
    en/en_US/ljspeech/medium/en_US-ljspeech-medium.onnx:
      6f52a751e2349abe7a76735eb09dc1875298c77ea2342ffd2fef79ff81b87f22
    en/en_US/ljspeech/medium/en_US-ljspeech-medium.onnx.json:
      141d612cc0a95ed7efc1ca936b845c2364967f2e9217c5dbfcf69fc4d6c65860
    en/en_US/norman/medium/en_US-norman-medium.onnx:
      b9739443232a80a59c7d18810dd856899bf16a7964725f5ab81ea49b1351cb71
    en/en_US/norman/medium/en_US-norman-medium.onnx.json:
      6c2db7f558a4a8deb9fe822583c1c5105f6c4e834dd0f9de8ad17a888ee9fe1d

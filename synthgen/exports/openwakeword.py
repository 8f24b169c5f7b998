"""For openWakeWord."""

import numpy as np

from synthgen.core.files import write_text
from synthgen.detector.features import OPENWAKEWORD_SCALE, WINDOW_SHAPE, Embedder
from synthgen.exports.embedded import features_file, write_embedded
from synthgen.exports.job import Export, Job

# Its trainer holds every overlapping window of these in memory: 400 MB for this many.
MOST_VALIDATION_CLIPS = 4000
STAND_IN = '''"""openWakeWord's trainer imports this even when it generates nothing."""

generate_samples = None
'''


def export(job: Job) -> Export:
    counts = write_embedded(job, Embedder(OPENWAKEWORD_SCALE, job.models))
    negatives = np.load(features_file(job.out / job.model_name, "negative", "test"), mmap_mode="r")
    np.save(job.out / "false_positive_features.npy", negatives[:MOST_VALIDATION_CLIPS].reshape(-1, WINDOW_SHAPE[1]))
    write_text(job.out / "generate_samples.py", STAND_IN)
    settings = {
        "model_name": job.model_name,
        "target_phrase": job.phrases,
        "output_dir": ".",
        "piper_sample_generator_path": ".",
        "rir_paths": [],
        "background_paths": [],
        "background_paths_duplication_rate": [],
        "feature_data_files": {},
        "false_positive_validation_data_path": "false_positive_features.npy",
        "batch_n_per_class": {"positive": 50, "adversarial_negative": 400},
        "model_type": "dnn",
        "layer_size": 32,
        "steps": 20_000,
        "max_negative_weight": 50,
        "target_false_positives_per_hour": 0.5,
    }
    job.write_settings(settings)
    return Export(counts, "python -m openwakeword.train --training_config config.yaml --train_model")

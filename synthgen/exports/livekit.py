"""For livekit-wakeword."""

from synthgen.detector.features import LIVEKIT_SCALE, Embedder
from synthgen.exports.embedded import write_embedded
from synthgen.exports.job import Export, Job


def export(job: Job) -> Export:
    counts = write_embedded(job, Embedder(LIVEKIT_SCALE, job.models))
    settings = {
        "model_name": job.model_name,
        "target_phrases": job.phrases,
        "output_dir": ".",
        "steps": 20_000,
        # Our negatives hold general speech too, so they fill the part of a batch that its 16 GB download would.
        "batch_n_per_class": {"positive": 50, "adversarial_negative": 400},
        "max_negative_weight": 50,
    }
    job.write_settings(settings)
    return Export(counts, "livekit-wakeword train config.yaml && livekit-wakeword export config.yaml")

"""The `.crib` record of a game: reading, writing, replaying and checking it."""

from fifteentwo.record.assumptions import assumptions, is_estimated
from fifteentwo.record.errors import IllegalRecordError, RecordError, UnreadableRecordError
from fifteentwo.record.game import Record, Replay, Step, replay, scoring_headers, scoring_of, steps
from fifteentwo.record.names import MAX_NAME, check_name, check_names
from fifteentwo.record.read import load_record, load_records, read_record, read_records
from fifteentwo.record.redaction import as_seen_by
from fifteentwo.record.verification import Receipt, Verification, seal_headers, verify
from fifteentwo.record.write import write_record

__all__ = [
    "MAX_NAME",
    "IllegalRecordError",
    "Receipt",
    "Record",
    "RecordError",
    "Replay",
    "Step",
    "UnreadableRecordError",
    "Verification",
    "as_seen_by",
    "assumptions",
    "check_name",
    "check_names",
    "is_estimated",
    "load_record",
    "load_records",
    "read_record",
    "read_records",
    "replay",
    "scoring_headers",
    "scoring_of",
    "seal_headers",
    "steps",
    "verify",
    "write_record",
]

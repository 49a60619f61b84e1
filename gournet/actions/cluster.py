"""Run the parts that only Celery needs: a worker, and the scheduler."""

import logging

from gournet.actions.installation import open_or_create
from gournet.actions.settings import take_in_requested
from gournet.runtime.errors import UsageError
from gournet.runtime.progress import Progress
from gournet.runtime.settings import Settings
from gournet.worker import celery_app
from gournet.worker.upkeep import BackboneKeeper

log = logging.getLogger(__name__)


def prepare_worker(settings: Settings, progress: Progress) -> None:
    _require_broker(settings)
    celery_app.Broker(settings).check()
    database = open_or_create(settings).database
    BackboneKeeper(settings, database)(progress)
    database.close()


def run_worker(settings: Settings) -> None:
    log.info("worker ready, with %d processes", settings.processes)
    celery_app.run_worker(settings)


def run_scheduler(settings: Settings) -> None:
    _require_broker(settings)
    take_in_requested(site := open_or_create(settings))
    celery_app.run_scheduler(settings, site.database)


def _require_broker(settings: Settings) -> None:
    if not settings.broker_url:
        advice = "without a broker, `gournet watch` does all the work"
        raise UsageError(f"set GOURNET_BROKER_URL; {advice}")

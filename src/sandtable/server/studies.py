"""Balance studies started from a page."""

from fastapi import APIRouter

router = APIRouter()

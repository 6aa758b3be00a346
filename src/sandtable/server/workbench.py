"""The designer's front page, and the users' own scenarios."""

from fastapi import APIRouter

router = APIRouter()

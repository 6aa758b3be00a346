"""Hints during a game, and its analysis afterwards."""

from fastapi import APIRouter

router = APIRouter()

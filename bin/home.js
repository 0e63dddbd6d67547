#!/usr/bin/env node
import '../dist/home.js';

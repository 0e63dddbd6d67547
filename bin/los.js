#!/usr/bin/env node
import '../dist/los.js';
